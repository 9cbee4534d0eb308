// Runs a solution on an input, and gives the verdict.
#pragma once

#include "judge/compare.hpp"
#include "judge/limits.hpp"
#include "model/verdict.hpp"
#include "problems/case_folder.hpp"

namespace host {

/// An outside checker comes first, then the plugin's, then the comparison.
struct Rules {
    std::optional<Program> checker;
    Comparison comparison;
    bool raw_input = false;
};

/// Belongs to one thread.
class Judge {
public:
    explicit Judge(Rules rules = {}) : rules_(std::move(rules)) {}

    [[nodiscard]] Runner& runner() { return runner_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }

    Judgement judge(const Solution& solution, const Case& stored);

    /// The two halves of `judge`, for a caller that wants the output too.
    RunResult attempt(const Solution& solution, std::string_view input);
    Judgement assess(const Solution& solution, const RunResult& outcome, const CaseText& text);

    /// Whether `output` is as right as `answer`.
    Judgement compare(const Problem& problem, std::string_view input, std::string_view output,
                      std::string_view answer);

    /// Runs a job that is not a solver's.
    RunResult ask(const Manifest& problem, const Job& job, std::string_view input = "") {
        return runner_.run(problem.file, job, input, helper_limits(problem));
    }

private:
    Judgement ask_outside_checker(const Program& checker, std::string_view input,
                                  std::string_view output, std::string_view answer);
    Judgement ask_plugin_checker(const Manifest& problem, std::string_view input,
                                 std::string_view output, std::string_view answer);

    Rules rules_;
    Runner runner_;
};

/// The verdict on a run that left no answer to judge.
Judgement judge_failure(const Solution& solution, const RunResult& outcome, std::string_view input);

}  // namespace host
