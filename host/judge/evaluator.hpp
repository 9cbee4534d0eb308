// The only way from a solution and a case to a verdict.
#pragma once

#include "judge/checkers/checker.hpp"
#include "judge/limits.hpp"
#include "model/verdict.hpp"
#include "process/executor.hpp"

namespace host {

struct Evaluation {
    RunResult run;
    Judgement judgement;
};

/// For a hint: the file in which a program that printed nothing seems to have put its answer.
std::optional<fs::path> likely_output_file(const RunResult& run);

/// It holds only references, so make one wherever it is needed.
class Evaluator {
public:
    Evaluator(Executor& executor, const Problem& problem)
        : executor_(executor), problem_(problem) {}

    [[nodiscard]] Executor& executor() const { return executor_; }
    [[nodiscard]] const Problem& problem() const { return problem_; }

    /// Reads the case, and evaluates the solution on it. An unreadable case is an ERROR.
    [[nodiscard]] Judgement judge(const Solution& solution, const Case& stored) const;

    /// Runs the solution in a fresh process, under the limits that apply to it or under others.
    [[nodiscard]] Evaluation evaluate(const Solution& solution, const CaseText& text) const;
    [[nodiscard]] Evaluation evaluate(const Solution& solution, const CaseText& text,
                                      const SolutionLimits& limits) const;

    /// The first half of `evaluate`, for when only the output is wanted.
    [[nodiscard]] RunResult run(const Solution& solution, const std::string& input,
                                const SolutionLimits& limits, const CaseRules& rules = {}) const;

    /// The second half: the verdict on an output. With no answer it is UNCHECKED.
    [[nodiscard]] Judgement check(const CaseText& text, std::string_view output) const;

private:
    [[nodiscard]] Pass first_pass(const CaseText& text) const;
    [[nodiscard]] Job job_for(const Solution& solution, std::string_view input,
                              const SolutionLimits& limits, const CaseRules& rules) const;
    Evaluation evaluate_dialogue(const Solution& solution, Pass& pass,
                                 const SolutionLimits& limits) const;
    Evaluation evaluate_output(const Solution& solution, const std::string& input, Pass& pass,
                               const SolutionLimits& limits) const;
    Judgement judge_output(const Solution& solution, const RunResult& run, Pass& pass) const;
    Judgement check(Pass& pass, std::string_view output) const;

    Executor& executor_;
    const Problem& problem_;
};

}  // namespace host
