#include "judge/checkers/checker.hpp"

#include <algorithm>

#include "judge/checkers/compare.hpp"
#include "judge/checkers/protocols.hpp"
#include "judge/failure.hpp"
#include "judge/limits.hpp"
#include "plugin/requests.hpp"

namespace host {
namespace {

/// An outside checker, with one case's input and answer.
struct OutsideChecker {
    Executor& executor;
    const Problem& problem;
    const CheckerProgram& checker;
    Pass& pass;

    [[nodiscard]] RunResult run_on(std::string_view output) const {
        std::vector<NamedText> files{
            {"input", pass.input}, {"output", output}, {"answer", pass.answer}};
        const bool is_kattis = checker.protocol == Protocol::kattis;
        if (checker.protocol == Protocol::cms) std::swap(files[1], files[2]);
        if (is_kattis) files.erase(files.begin() + 1);
        const Party call = call_checker(problem, checker, pass, std::move(files));
        return executor.run(call.job, std::string(is_kattis ? output : ""), call.files);
    }

    /// Whether it fails as it did in `first` whatever the output, and not by its own choice. A good
    /// checker may well reject the answer file, or crash on an output that is malformed.
    [[nodiscard]] bool always_dies_as(const RunResult& first) const {
        std::string numbers;
        for (int line = 0; line < 100; ++line) numbers += "1 1 1 1 1 1 1 1\n";
        RunResult other;
        for (const std::string_view output :
             {pass.answer, std::string_view(numbers), {"x y z\n"}}) {
            other = run_on(output);
            if (other.exit_code != first.exit_code || other.diagnostics != first.diagnostics ||
                other.output != first.output) {
                return false;
            }
        }
        return looks_like_a_crash(first.diagnostics) ||
               std::ranges::count(other.unread_files, "output") > 0;
    }

    /// A home-made checker may print its verdict, in any language, and exit with 0 regardless.
    [[nodiscard]] bool only_prints_verdicts(const RunResult& first) const {
        const RunResult on_answer = run_on(pass.answer);
        const RunResult on_nonsense = run_on("x y z\n");
        return on_nonsense.ok() && on_nonsense.output != on_answer.output &&
               first.output != on_answer.output;
    }

    [[nodiscard]] Judgement check(std::string_view output) const {
        RunResult run = run_on(output);
        const auto [judgement, may_be_broken] =
            read_checker({checker.protocol, checker.points, pass.rules.worth}, run);
        if (may_be_broken && judgement.accepted() && output != pass.answer &&
            only_prints_verdicts(run)) {
            return {Verdict::error,
                    "the checker only prints its verdict, and exits with code 0 even for nonsense; "
                    "it must exit with 1 to reject"};
        }
        if (may_be_broken && !judgement.accepted() && always_dies_as(run)) {
            return {Verdict::error, format("the checker {} whatever the output", run.predicate()),
                    run.diagnostics};
        }
        pass.feedback = std::move(run.files);
        return judgement;
    }
};

}  // namespace

Party call_checker(const Problem& problem, const CheckerProgram& checker, const Pass& pass,
                   std::vector<NamedText> files) {
    Job job{.program = checker.program,
            .limits = reference_limits(problem).values,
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

Judgement check_output(Executor& executor, const Problem& problem, Pass& pass,
                       std::string_view output) {
    if (const auto* const comparison = std::get_if<Comparison>(&problem.checker)) {
        auto difference =
            find_difference(output, pass.answer, pass.rules.comparison.value_or(*comparison));
        if (difference) return {Verdict::wrong_answer, std::move(*difference)};
        return {Verdict::accepted};
    }
    const auto& checker = std::get<CheckerProgram>(problem.checker);
    if (auto unbuilt = judge_if_unbuilt(checker.program, "the checker")) return *unbuilt;
    if (!is_plugin(checker.program)) {
        return OutsideChecker{executor, problem, checker, pass}.check(output);
    }
    request::Check check{std::string(pass.input), std::string(output), std::string(pass.answer)};
    const RunResult run =
        ask_plugin(executor, checker.program, reference_limits(problem).values, std::move(check))
            .run;
    return read_plugin_checker({}, run, run.ok() ? "" : run.refusal("output", output));
}

}  // namespace host
