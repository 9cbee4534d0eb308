#include "judge/checkers/checker.hpp"

#include "judge/checkers/compare.hpp"
#include "judge/checkers/protocols.hpp"
#include "plugin/requests.hpp"

namespace host {
namespace {

Judgement ask_outside_checker(Executor& executor, const PreparedProblem& problem,
                              const PreparedChecker& checker, Pass& pass, std::string_view output) {
    std::vector<NamedText> files{
        {"input", pass.input}, {"output", output}, {"answer", pass.answer}};
    const bool is_kattis = checker.protocol == Protocol::kattis;
    if (checker.protocol == Protocol::cms) std::swap(files[1], files[2]);
    if (is_kattis) files.erase(files.begin() + 1);  // it reads the output on standard input
    JobWithFiles call = call_checker(problem, checker, pass, std::move(files));
    if (!pass.has_answer) call.job.watched_file = "answer";
    const RunResult run = executor.run(call.job, std::string(is_kattis ? output : ""), call.files);
    if (run.has_read_watched_file) return {Verdict::unchecked};
    pass.feedback = run.files;
    return read_checker(
        {checker.protocol, pass.rules.points.value_or(checker.points), pass.rules.worth}, run);
}

}  // namespace

std::optional<Judgement> judge_if_unbuilt(const Built& program, std::string_view role) {
    const auto* const failure = std::get_if<BuildFailure>(&program);
    if (!failure) return std::nullopt;
    return Judgement{Verdict::error, format("{} cannot be built: {}", role, failure->reason),
                     failure->complaint};
}

JobWithFiles call_checker(const PreparedProblem& problem, const PreparedChecker& checker,
                          const Pass& pass, std::vector<NamedText> files) {
    Job job{.program = runnable(checker.program),
            .limits = problem.helper_limits.values,
            .trust = Trust::helper};
    if (checker.protocol == Protocol::kattis) {
        files.push_back({feedback_folder, ""});
        job.collected_files = {feedback_folder};
    }
    Words& words = std::get<CommandLine>(job.program).words;
    for (const NamedText& file : files) words.push_back(file.name);
    for (const auto& [name, text] : pass.feedback) files.push_back({name, text});
    return {with_arguments(std::move(job), pass.rules.checker_arguments), std::move(files)};
}

void check_with_no_answer(Executor& executor, const PreparedProblem& problem, const Pass& pass,
                          std::string_view output, Judgement& unchecked) {
    if (!problem.judging.checker || is_plugin(problem.judging.checker->program)) return;
    // The stand-in is as long as the output, since `cmp -s` reads no files whose sizes differ.
    Pass with_stand_in{pass.input, output.empty() ? "\n" : output, pass.rules, false};
    Judgement checked = check_output(executor, problem, with_stand_in, output);
    if (checked.verdict == Verdict::unchecked) return;
    checked.usage = unchecked.usage;
    if (!checked.accepted()) {
        checked.diagnostics = unchecked.diagnostics.str() + checked.diagnostics.str();
    }
    unchecked = std::move(checked);
}

Judgement check_output(Executor& executor, const PreparedProblem& problem, Pass& pass,
                       std::string_view output) {
    if (!problem.judging.checker) {
        auto difference = find_difference(
            output, pass.answer, pass.rules.comparison.value_or(problem.judging.comparison));
        if (difference) return {Verdict::wrong_answer, std::move(*difference)};
        return {Verdict::accepted};
    }
    const PreparedChecker& checker = *problem.judging.checker;
    if (auto unbuilt = judge_if_unbuilt(checker.program, "the checker")) return *unbuilt;
    if (!is_plugin(checker.program)) {
        return ask_outside_checker(executor, problem, checker, pass, output);
    }
    const RunResult run = send_request(
        executor, runnable(checker.program), problem.helper_limits.values,
        request::Check{std::string(pass.input), std::string(output), std::string(pass.answer)});
    return read_plugin_checker({}, run, run.ok() ? "" : run.refusal("output", output));
}

}  // namespace host
