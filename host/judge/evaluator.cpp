#include "judge/evaluator.hpp"

#include "base/error.hpp"
#include "judge/checker.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"
#include "judge/sanitizer_report.hpp"

namespace host {

Judgement Evaluator::judge(const Solution& solution, const Case& stored) const {
    try {
        return evaluate(solution, read_case(stored, problem_.raw_input)).judgement;
    } catch (const Error& error) {
        return {Verdict::error, error.what()};
    }
}

Evaluation Evaluator::evaluate(const Solution& solution, const CaseText& text) const {
    return evaluate(solution, text, limits_for(problem_, solution));
}

Evaluation Evaluator::evaluate(const Solution& solution, const CaseText& text,
                               const SolutionLimits& limits) const {
    if (const auto* const failure = std::get_if<BuildFailure>(&solution.program)) {
        return {{}, judge_build_failure(*failure)};
    }
    RunResult result = run(solution, text.input, limits);
    Judgement judgement = result.ok() ? judge_output(solution, result, text)
                                      : judge_failure(result, limits, text.input);
    if (judgement.verdict == Verdict::runtime_error && is_sanitized(solution.program)) {
        const auto& folder = std::get<CommandLine>(solution.program).sanitized_folder;
        judgement.detail =
            summarise_sanitizer_report(result.diagnostics, folder).value_or(judgement.detail);
    }
    return {std::move(result), std::move(judgement)};
}

RunResult Evaluator::run(const Solution& solution, const std::string& input,
                         const SolutionLimits& limits) const {
    const Program& program = solution.program;
    const Job job{.program = program,
                  .limits = with_room_for_input(limits.values, program, input.size()),
                  .io = is_plugin(program) ? Io() : problem_.io};
    RunResult result = executor_.run(job, input, {});
    if (is_plugin(program)) result.fail_if_it_printed_instead(result.output);
    return result;
}

Judgement Evaluator::check(const CaseText& text, std::string_view output) const {
    if (!text.answer) return {Verdict::unchecked, "there is no answer file"};
    return check_output(executor_, problem_, text.input, output, *text.answer);
}

Judgement Evaluator::judge_output(const Solution& solution, const RunResult& run,
                                  const CaseText& text) const {
    Judgement judgement = run.lacks_answer_file ? Judgement{Verdict::wrong_answer, run.message}
                                                : check(text, run.output);
    judgement.usage = run.usage;
    if (judgement.accepted()) return judgement;
    judgement.diagnostics.insert(0, run.diagnostics);
    if (judgement.verdict != Verdict::wrong_answer || run.lacks_answer_file) return judgement;
    if (!is_plugin(solution.program)) {
        if (!run.message.empty()) judgement.detail += "; " + run.message;
    } else if (run.printed) {
        judgement.detail += "; what it printed to standard output is not part of its answer";
    }
    return judgement;
}

}  // namespace host
