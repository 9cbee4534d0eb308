#include "judge/evaluator.hpp"

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "judge/checkers/checker.hpp"
#include "judge/checkers/protocols.hpp"
#include "judge/communication.hpp"
#include "judge/evidence.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"

namespace host {
namespace {

constexpr auto log_file = "output";

JobWithFiles call_interactor(const PreparedProblem& problem, const Pass& pass) {
    const PreparedChecker& interactor = problem.judging.interactor.value();
    if (is_plugin(interactor.program)) {
        return {{runnable(interactor.program), problem.helper_limits.values}, {}, pass.input};
    }
    if (interactor.protocol == Protocol::kattis) {
        return call_checker(problem, interactor, pass,
                            {{"input", pass.input}, {"answer", pass.answer}});
    }
    // testlib's takes no options: those of the case are for the checker that follows.
    JobWithFiles call =
        call_checker(problem, interactor, {pass.input, pass.answer, {}},
                     {{"input", pass.input}, {log_file, ""}, {"answer", pass.answer}});
    call.job.collected_files = {log_file};
    return call;
}

/// The run's output is the file that a testlib interactor wrote, and that is not yet checked.
Evaluation interact(Executor& executor, const PreparedProblem& problem, JobWithFiles solution,
                    const SolutionLimits& limits, Pass& pass) {
    const PreparedChecker& interactor = problem.judging.interactor.value();
    if (auto unbuilt = judge_if_unbuilt(interactor.program, "the interactor")) {
        return {{}, *unbuilt};
    }
    const CheckerKind kind{interactor.protocol, pass.rules.points.value_or(interactor.points),
                           pass.rules.worth, "interactor"};
    const auto read = [&](const RunResult& run) {
        if (!is_plugin(interactor.program)) return read_checker(kind, run);
        return read_plugin_checker(kind, run, "the interactor rejects it: " + run.message);
    };
    const auto approves = [&](const RunResult& run) {
        const Judgement judgement = read(run);
        return judgement.accepted() || judgement.score > 0;
    };
    const bool keeps_errors = is_debug(solution.job.program);
    Dialogue dialogue =
        executor.converse(std::move(solution), call_interactor(problem, pass), approves);

    Judgement judgement;
    if (dialogue.solution_failed || dialogue.solution.status == RunStatus::error) {
        judgement = judge_failure(dialogue.solution, limits, "");
        if (dialogue.solution.status == RunStatus::wall_limit) {
            judgement.detail = dialogue.solution.message;
        }
        pass.feedback.clear();
    } else {
        judgement = read(dialogue.interactor);
        if (!judgement.accepted() || keeps_errors) {
            judgement.diagnostics = dialogue.solution.diagnostics + judgement.diagnostics.str();
        }
        judgement.usage = dialogue.solution.usage;
        if (auto log = dialogue.interactor.files.extract(log_file)) {
            dialogue.solution.output = std::move(log.mapped());
        }
        pass.feedback = std::move(dialogue.interactor.files);
    }
    judgement.evidence = Evidence{.dialogue = std::move(dialogue.last_lines),
                                  .earlier_dialogue_lines = dialogue.earlier_lines};
    return {std::move(dialogue.solution), std::move(judgement)};
}

/// Keeps the start of a checker's message, and any later words that the solution's author expects.
void abridge_message(Judgement& judgement, const Claims& claims) {
    constexpr std::size_t longest = 2000;
    const std::string whole = judgement.message.str();
    if (whole.size() <= longest) return;
    std::string kept = shorten(whole, longest);
    for (const Expectation& each : claims.expectations) {
        if (mentions(whole, each.message) && !mentions(kept, each.message)) {
            kept += each.message + "...";
        }
    }
    judgement.message = kept;
}

Judgement with_sanitizer_report(Judgement judgement, const PreparedSolution& solution,
                                const RunResult& run) {
    if (judgement.verdict != Verdict::runtime_error || !is_sanitized(solution.program)) {
        return judgement;
    }
    const std::string folder = sanitized_folder_of(solution.program);
    judgement.detail =
        summarise_sanitizer_report(run.diagnostics, folder).value_or(judgement.detail);
    return judgement;
}

}  // namespace

std::optional<fs::path> likely_output_file(const RunResult& run) {
    for (fs::path name : run.files_left) {
        if (name.extension() == ".out" || name.stem() == "output") return name;
    }
    return std::nullopt;
}

Judgement Evaluator::judge(const PreparedSolution& solution, const Case& stored,
                           std::string* output) const {
    if (!solution.claims.handles(stored.size)) return judge_too_large(solution);
    try {
        const CaseText text = read_case(stored, problem_.raw_input);
        SolutionLimits limits = solution.limits;
        if (solution.extended_cpu_s) limits.values.cpu_s = solution.extended_cpu_s;
        auto [run, judgement] = evaluate(solution, text, limits);
        if (solution.extended_cpu_s && judgement.verdict != Verdict::error &&
            judgement.usage.cpu_s > solution.limits.values.cpu_s) {
            run.status = RunStatus::time_limit;
            run.usage = judgement.usage;
            auto dialogue = std::move(judgement.evidence);
            judgement = judge_failed(solution, run, solution.limits, "");
            judgement.evidence = std::move(dialogue);
        }
        if (!judgement.accepted() && run.status != RunStatus::error) {
            add_evidence(judgement, run, text, solution, problem_);
        }
        if (output) *output = std::move(run.output);
        return judgement;
    } catch (const Error& error) {
        return {Verdict::error, error.what()};
    }
}

Evaluation Evaluator::evaluate(const PreparedSolution& solution, const CaseText& text) const {
    return evaluate(solution, text, solution.limits);
}

Evaluation Evaluator::evaluate(const PreparedSolution& solution, const CaseText& text,
                               const SolutionLimits& limits) const {
    if (const auto* const failure = std::get_if<BuildFailure>(&solution.program)) {
        return {{}, judge_build_failure(*failure)};
    }
    Pass pass = first_pass(text);
    std::string next_input;
    Usage peak;
    for (std::size_t number = 1;; ++number) {
        Evaluation evaluation =
            problem_.judging.interactor
                ? evaluate_dialogue(solution, pass, limits)
                : evaluate_output(solution, number == 1 ? text.input : next_input, pass, limits);
        Judgement& judgement = evaluation.judgement;
        if (judgement.verdict == Verdict::unchecked && problem_.judging.most_passes == 1) {
            check_with_no_answer(executor_, problem_, pass, evaluation.run.output, judgement);
        }
        judgement.usage = peak = greater_of(peak, judgement.usage);
        auto asked = pass.feedback.extract(next_pass_file);
        if (!asked) {
            abridge_message(judgement, solution.claims);
            if (judgement.accepted()) judgement.evidence = {};
            if (!judgement.accepted() && problem_.judging.most_passes > 1) {
                judgement.detail += format(" (pass {})", number);
            }
            return evaluation;
        }
        if (!judgement.accepted() || number == problem_.judging.most_passes) {
            return {{},
                    {Verdict::error, format("the checker asks for another pass after {}",
                                            judgement.accepted() ? "the last" : "a rejection")}};
        }
        next_input = std::move(asked.mapped());
        pass.input = next_input;
    }
}

std::string Evaluator::answer(const PreparedSolution& reference, const CaseText& text) const {
    const SolutionLimits& limits = problem_.helper_limits;
    const bool is_dialogue = problem_.judging.interactor.has_value();
    if (is_dialogue && is_plugin(reference.program)) return "";  // its interactor writes no file
    Pass pass = first_pass(text);
    pass.has_answer = false;
    Evaluation evaluation;
    if (const auto* const failure = std::get_if<BuildFailure>(&reference.program)) {
        evaluation.judgement = judge_build_failure(*failure);
        throw NoAnswer(reference, evaluation, "cannot be built: " + failure->reason);
    }
    evaluation = is_dialogue ? evaluate_dialogue(reference, pass, limits)
                             : evaluate_output(reference, text.input, pass, limits);
    auto& [run, judgement] = evaluation;
    if (judgement.accepted() || judgement.verdict == Verdict::unchecked) {
        return std::move(run.output);
    }
    throw NoAnswer(reference, evaluation,
                   is_dialogue ? format("gets {}: {}", name_of(judgement.verdict), judgement.detail)
                   : run.ok()  ? "wrote no answer file"
                               : run.predicate());
}

Judgement Evaluator::check(const CaseText& text, std::string_view output) const {
    Pass pass = first_pass(text);
    return check(pass, output);
}

Judgement Evaluator::check(Pass& pass, std::string_view output) const {
    if (!pass.has_answer) {
        return {Verdict::unchecked, format("there is no answer file{}",
                                           problem_.judging.checker ? " for the checker" : "")};
    }
    return check_output(executor_, problem_, pass, output);
}

Pass Evaluator::first_pass(const CaseText& text) const {
    return {text.input, text.answer ? std::string_view(*text.answer) : "",
            problem_.judging.case_rules.at(text.rules), text.answer || problem_.judging.interactor};
}

Job Evaluator::job_for(const PreparedSolution& solution, std::size_t input_bytes,
                       const SolutionLimits& limits, const CaseRules& rules) {
    Job job{.program = runnable(solution.program), .limits = limits.values, .io = solution.io};
    // A plugin's solver is handed its input whole, which a program that streams it is not charged
    // for.
    if (job.limits.memory_bytes && is_plugin(job.program)) *job.limits.memory_bytes += input_bytes;
    return with_arguments(std::move(job), rules.solution_arguments);
}

Judgement Evaluator::judge_failed(const PreparedSolution& solution, const RunResult& run,
                                  const SolutionLimits& limits, std::string_view input,
                                  std::string_view input_name) {
    Judgement judgement = judge_failure(run, limits, input, input_name);
    const auto* const command = std::get_if<CommandLine>(&solution.program);
    if (run.status == RunStatus::time_limit && command && !command->hint_if_slow.empty()) {
        judgement.detail += "; " + command->hint_if_slow;
    }
    if (run.status == RunStatus::crashed && command && command->toolchain &&
        mentions(run.diagnostics, "Permission denied")) {
        judgement.detail +=
            "; a source reads only its own files, so name its folder if it has data";
    }
    return with_sanitizer_report(std::move(judgement), solution, run);
}

Evaluation Evaluator::evaluate_dialogue(const PreparedSolution& solution, Pass& pass,
                                        const SolutionLimits& limits) const {
    if (problem_.judging.has_manager()) {
        return communicate(executor_, problem_, job_for(solution, 0, limits, pass.rules), limits,
                           pass);
    }
    const auto files = read_extra_files(pass.rules);
    Evaluation evaluation =
        interact(executor_, problem_, {job_for(solution, 0, limits, pass.rules), named(files)},
                 limits, pass);
    Judgement& judgement = evaluation.judgement;
    judgement = with_sanitizer_report(std::move(judgement), solution, evaluation.run);
    if (!judgement.accepted() || !problem_.judging.checks_interactors_file()) return evaluation;
    Judgement checked = check(pass, evaluation.run.output);
    checked.usage = judgement.usage;
    checked.evidence = std::move(judgement.evidence);
    if (!checked.points) checked.points = judgement.points;
    return {std::move(evaluation.run), std::move(checked)};
}

Evaluation Evaluator::evaluate_output(const PreparedSolution& solution, const std::string& input,
                                      Pass& pass, const SolutionLimits& limits) const {
    const auto files = read_extra_files(pass.rules);
    RunResult result =
        executor_.run(job_for(solution, input.size(), limits, pass.rules), input, named(files));
    if (is_plugin(solution.program)) result.fail_if_it_printed_instead(result.output);
    Judgement judgement = result.ok() ? judge_output(solution, result, pass)
                                      : judge_failed(solution, result, limits, input);
    if (judgement.verdict == Verdict::wrong_answer && judgement.score == 0 &&
        limits.values.memory_bytes && lost_a_thread_to_full_heap(result)) {
        result.exceed(RunStatus::memory_limit, limits.values);
        judgement = judge_failure(result, limits, input);
    }
    return {std::move(result), std::move(judgement)};
}

Judgement Evaluator::judge_output(const PreparedSolution& solution, const RunResult& run,
                                  Pass& pass) const {
    Judgement judgement = run.lacks_answer_file ? Judgement{Verdict::wrong_answer, run.message}
                                                : check(pass, run.output);
    judgement.usage = run.usage;
    if (judgement.accepted() && !is_debug(solution.program)) return judgement;
    judgement.diagnostics = run.diagnostics + judgement.diagnostics.str();
    if (judgement.verdict != Verdict::wrong_answer || run.lacks_answer_file) return judgement;
    if (const auto file = likely_output_file(run)) {
        judgement.detail +=
            format("; it wrote {}, so try {}", file->native(),
                   file->extension() == ".out" ? "--files-as " + file->stem().native()
                                               : "--output-file " + file->native());
    } else if (is_plugin(solution.program) && run.printed) {
        judgement.detail += "; what it printed to standard output is not part of its answer";
    }
    return judgement;
}

}  // namespace host
