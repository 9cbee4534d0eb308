// The only way from a solution and a case to a verdict.
#pragma once

#include "judge/checkers/checker.hpp"
#include "judge/failure.hpp"
#include "model/verdict.hpp"
#include "process/executor.hpp"

namespace host {

struct Evaluation {
    RunResult run;
    Judgement judgement;
};

/// A solution that was run for its answer gave none. The message says what it did instead.
class NoAnswer : public Failure {
public:
    NoAnswer(const PreparedSolution& solution, const Evaluation& failed,
             const std::string& predicate)
        : Failure("{}", predicate),
          reference(&solution),
          judgement(failed.judgement),
          last_words(host::last_words(failed.run)) {}

    const PreparedSolution* reference;
    Judgement judgement;
    std::string last_words;
};

/// For a hint: the file in which a program that printed nothing seems to have put its answer.
std::optional<fs::path> likely_output_file(const RunResult& run);

/// It holds only references, so make one wherever it is needed.
class Evaluator {
public:
    Evaluator(Executor& executor, const PreparedProblem& problem)
        : executor_(executor), problem_(problem) {}

    [[nodiscard]] Executor& executor() const { return executor_; }
    [[nodiscard]] const PreparedProblem& problem() const { return problem_; }

    /// Reads the case, and evaluates the solution on it. An unreadable case is an ERROR. Any
    /// `output` is given what the solution wrote.
    [[nodiscard]] Judgement judge(const PreparedSolution& solution, const Case& stored,
                                  std::string* output = nullptr) const;

    /// Runs the solution in a fresh process, under the limits that apply to it or under others.
    [[nodiscard]] Evaluation evaluate(const PreparedSolution& solution, const CaseText& text) const;
    [[nodiscard]] Evaluation evaluate(const PreparedSolution& solution, const CaseText& text,
                                      const SolutionLimits& limits) const;

    /// The right answer, by a solution that is taken as right. Throws NoAnswer if that fails.
    [[nodiscard]] std::string answer(const PreparedSolution& reference, const CaseText& text) const;

    /// The verdict on an output that came from elsewhere. With no answer it is UNCHECKED.
    [[nodiscard]] Judgement check(const CaseText& text, std::string_view output) const;

    // `evaluate` is these two with an executor's run between them. `tasks run` makes that run
    // itself, so as not to copy a large input or output.

    static Job job_for(const PreparedSolution& solution, std::size_t input_bytes,
                       const SolutionLimits& limits, const CaseRules& rules = {});

    /// For a run that did not succeed. A refusal is located in `input`, by `input_name`.
    static Judgement judge_failed(const PreparedSolution& solution, const RunResult& run,
                                  const SolutionLimits& limits, std::string_view input,
                                  std::string_view input_name = "input");

private:
    [[nodiscard]] Pass first_pass(const CaseText& text) const;
    Evaluation evaluate_dialogue(const PreparedSolution& solution, Pass& pass,
                                 const SolutionLimits& limits) const;
    Evaluation evaluate_output(const PreparedSolution& solution, const std::string& input,
                               Pass& pass, const SolutionLimits& limits) const;
    Judgement judge_output(const PreparedSolution& solution, const RunResult& run,
                           Pass& pass) const;
    Judgement check(Pass& pass, std::string_view output) const;

    Executor& executor_;
    const PreparedProblem& problem_;
};

}  // namespace host
