#include "judge/evaluator.hpp"

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "judge/checkers/protocols.hpp"
#include "judge/failure.hpp"
#include "judge/interaction.hpp"
#include "judge/read_case.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

std::map<std::string, std::string> read_extra_files(const CaseRules& rules) {
    std::map<std::string, std::string> files;
    if (rules.extra_files.empty()) return files;
    for (const auto& file : files_under(rules.extra_files)) {
        files.emplace(file.lexically_relative(rules.extra_files), read_file(file));
    }
    return files;
}

std::vector<NamedText> named(const std::map<std::string, std::string>& files) {
    std::vector<NamedText> texts;
    texts.reserve(files.size());
    for (const auto& [name, text] : files) texts.push_back({name, text});
    return texts;
}

void explain_sanitizer_failure(const Solution& solution, Evaluation& evaluation) {
    auto& [run, judgement] = evaluation;
    if (judgement.verdict != Verdict::runtime_error || !is_sanitized(solution.program)) return;
    const std::string folder = sanitized_folder_of(solution.program);
    judgement.detail =
        summarise_sanitizer_report(run.diagnostics, folder).value_or(judgement.detail);
}

}  // namespace

std::optional<fs::path> likely_output_file(const RunResult& run) {
    for (const fs::path name : run.files_left) {
        if (name.extension() == ".out" || name.stem() == "output") return name;
    }
    return std::nullopt;
}

Judgement Evaluator::judge(const Solution& solution, const Case& stored) const {
    if (!solution.handles(stored.size)) return judge_too_large(solution);
    try {
        const CaseText text = read_case(stored, problem_.raw_input);
        const SolutionLimits limits = limits_for(problem_, solution);
        if (!solution.is_too_slow) return evaluate(solution, text, limits).judgement;
        SolutionLimits longer = limits;
        longer.values.cpu_s = extended_limit_s(problem_, limits.values.cpu_s.value());
        return held_to_time_limit(evaluate(solution, text, longer).judgement, limits);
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
    Pass pass = first_pass(text);
    std::string next_input;
    Usage peak;
    for (std::size_t number = 1;; ++number) {
        Evaluation evaluation =
            problem_.interactor
                ? evaluate_dialogue(solution, pass, limits)
                : evaluate_output(solution, number == 1 ? text.input : next_input, pass, limits);
        Judgement& judgement = evaluation.judgement;
        explain_sanitizer_failure(solution, evaluation);
        judgement.usage = peak = greater_of(peak, judgement.usage);
        auto asked = pass.feedback.extract(next_pass_file);
        if (!asked) {
            if (judgement.accepted()) judgement.dialogue = {};
            if (!judgement.accepted() && problem_.most_passes > 1) {
                judgement.detail += format(" (pass {})", number);
            }
            return evaluation;
        }
        if (!judgement.accepted() || number == problem_.most_passes) {
            return {{},
                    {Verdict::error, format("the checker asks for another pass after {}",
                                            judgement.accepted() ? "the last" : "a rejection")}};
        }
        next_input = std::move(asked.mapped());
        pass.input = next_input;
    }
}

RunResult Evaluator::run(const Solution& solution, const std::string& input,
                         const SolutionLimits& limits, const CaseRules& rules) const {
    const auto files = read_extra_files(rules);
    RunResult result = executor_.run(job_for(solution, input, limits, rules), input, named(files));
    if (is_plugin(solution.program)) result.fail_if_it_printed_instead(result.output);
    return result;
}

Judgement Evaluator::check(const CaseText& text, std::string_view output) const {
    Pass pass = first_pass(text);
    return check(pass, output);
}

Judgement Evaluator::check(Pass& pass, std::string_view output) const {
    if (!pass.has_answer) return {Verdict::unchecked, "there is no answer file"};
    return check_output(executor_, problem_, pass, output);
}

Pass Evaluator::first_pass(const CaseText& text) const {
    return {text.input, text.answer ? std::string_view(*text.answer) : "",
            problem_.case_rules.at(text.rules), text.answer || problem_.interactor};
}

Job Evaluator::job_for(const Solution& solution, std::string_view input,
                       const SolutionLimits& limits, const CaseRules& rules) const {
    const Program& program = solution.program;
    const bool has_named_files = !is_plugin(program) && !problem_.interactor;
    return with_arguments({.program = program,
                           .limits = with_room_for_input(limits.values, program, input.size()),
                           .io = has_named_files ? problem_.io : Io()},
                          rules.solution_arguments);
}

Evaluation Evaluator::evaluate_dialogue(const Solution& solution, Pass& pass,
                                        const SolutionLimits& limits) const {
    const auto files = read_extra_files(pass.rules);
    Evaluation evaluation =
        interact(executor_, problem_, {job_for(solution, "", limits, pass.rules), named(files)},
                 limits, pass);
    Judgement& judgement = evaluation.judgement;
    if (!judgement.accepted() || !problem_.checks_interactors_file()) return evaluation;
    Judgement checked = check(pass, evaluation.run.output);
    checked.usage = judgement.usage;
    checked.dialogue = std::move(judgement.dialogue);
    if (!checked.points) checked.points = judgement.points;
    return {std::move(evaluation.run), std::move(checked)};
}

Evaluation Evaluator::evaluate_output(const Solution& solution, const std::string& input,
                                      Pass& pass, const SolutionLimits& limits) const {
    RunResult result = run(solution, input, limits, pass.rules);
    Judgement judgement =
        result.ok() ? judge_output(solution, result, pass) : judge_failure(result, limits, input);
    return {std::move(result), std::move(judgement)};
}

Judgement Evaluator::judge_output(const Solution& solution, const RunResult& run,
                                  Pass& pass) const {
    Judgement judgement = run.lacks_answer_file ? Judgement{Verdict::wrong_answer, run.message}
                                                : check(pass, run.output);
    judgement.usage = run.usage;
    if (judgement.accepted()) return judgement;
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
