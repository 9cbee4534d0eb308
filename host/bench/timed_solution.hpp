// One solution in one benchmark case: it takes timed runs until one goes wrong.
#pragma once

#include "bench/workload.hpp"
#include "judge/timed_runs.hpp"
#include "model/results.hpp"

namespace host {

class TimedSolution {
public:
    /// Makes a first, untimed run in a fresh process, which gives the verdict and the memory.
    TimedSolution(const Evaluator& evaluator, const Solution& solution, const Workload& workload,
                  TimeKind kind);

    [[nodiscard]] bool has_failed() const { return failure_.has_value(); }

    /// How many inputs one timed run goes through.
    [[nodiscard]] std::size_t calls() const { return calls_; }

    /// Makes one timed run, starting at that input of the rotation.
    void run(std::size_t first_input);

    [[nodiscard]] Judgement judgement() const { return failure_.value_or(runs_.judgement()); }
    [[nodiscard]] const std::vector<double>& times() const { return times_; }

private:
    /// The seconds for one input; nothing, having noted why, if the run failed.
    std::optional<double> seconds_of(TimedRun timed);

    TimedRuns runs_;
    TimeKind kind_;
    bool needs_a_host_;  ///< to be a whole process, as the others are
    std::size_t calls_ = 1;
    std::optional<Judgement> failure_;
    std::vector<double> times_;
};

}  // namespace host
