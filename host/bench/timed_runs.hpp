// The ways to time one solution on a set of cases, each with its output checked.
//
// Only a fresh run gives a verdict on limits. The other ways use more time or memory than one case
// does, so where one goes over, its cases are run afresh to decide.
#pragma once

#include <span>

#include "judge/evaluator.hpp"

namespace host {

struct TimedRun {
    std::optional<Judgement> failure;
    double seconds = 0;  ///< for one case
};

struct LoopShape {
    std::size_t first;
    std::size_t window;  ///< how many cases from there the timed calls go round
    std::size_t calls;
    std::size_t warm_up_calls;
};

class TimedRuns {
public:
    /// Unless it `must_be_checked`, a case with no answer is timed all the same.
    TimedRuns(const Evaluator& evaluator, PreparedSolution solution,
              std::span<const CaseText> cases, bool must_be_checked = false);

    // An index past the last case wraps round.

    /// Times a solver's one call, or the whole process of a command line.
    TimedRun fresh(std::size_t index);

    /// Times a solver as the whole process of `tasks run --in-process`.
    TimedRun whole_process(std::size_t index);

    /// Times warm calls of a stateless solver on consecutive cases.
    TimedRun looped(const LoopShape& shape);

    /// Of the last fresh run that passed, with the peak memory of them all.
    [[nodiscard]] const Judgement& judgement() const { return judgement_; }

private:
    [[nodiscard]] const CaseText& at(std::size_t index) const {
        return cases_[index % cases_.size()];
    }
    [[nodiscard]] bool forbids_a_time(const Judgement& judgement) const;
    [[nodiscard]] Limits backstop(std::size_t input_bytes) const;
    [[nodiscard]] std::optional<Judgement> check(std::size_t index, std::string_view output) const;
    std::optional<Judgement> confirm_limits(const Usage& usage, std::size_t first,
                                            std::size_t count);
    Judgement explain_failure(const RunResult& run, std::size_t index, std::string_view way);

    Evaluator evaluator_;
    PreparedSolution solution_;
    std::span<const CaseText> cases_;
    bool must_be_checked_;
    std::vector<bool> passed_fresh_;
    Judgement judgement_;
};

}  // namespace host
