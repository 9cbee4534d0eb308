#include "judge/checker.hpp"

#include <algorithm>

#include "judge/compare.hpp"
#include "judge/limits.hpp"
#include "judge/protocols.hpp"
#include "plugin/client.hpp"

namespace host {
namespace {

/// An outside checker, with one case's input and answer.
struct OutsideChecker {
    Executor& executor;
    const CheckerProgram& checker;
    Limits limits;
    std::string_view input;
    std::string_view answer;

    [[nodiscard]] RunResult run_on(std::string_view output) const {
        Job job{.program = checker.program, .limits = limits, .trust = Trust::helper};
        std::vector<NamedText> files{{"input", input}, {"output", output}, {"answer", answer}};
        std::string standard_input;
        if (checker.protocol == Protocol::cms) std::swap(files[1], files[2]);
        if (checker.protocol == Protocol::kattis) {
            files = {files[0], files[2], {feedback_folder, ""}};
            standard_input = output;
            job.collected_files = feedback_files();
        }
        Words& words = std::get<CommandLine>(job.program).words;
        for (const NamedText& file : files) words.push_back(file.name);
        return executor.run(job, standard_input, files);
    }

    /// Whether it fails as it did in `first` whatever the output, and not by its own choice. A good
    /// checker may well reject the answer file, or crash on an output that is malformed.
    [[nodiscard]] bool always_dies_as(const RunResult& first) const {
        std::string numbers;
        for (int line = 0; line < 100; ++line) numbers += "1 1 1 1 1 1 1 1\n";
        RunResult other;
        for (const std::string_view output : {answer, std::string_view(numbers), {"x y z\n"}}) {
            other = run_on(output);
            if (other.exit_code != first.exit_code || other.diagnostics != first.diagnostics ||
                other.output != first.output) {
                return false;
            }
        }
        return looks_like_a_crash(first.diagnostics) ||
               std::ranges::count(other.unread_files, "output") > 0;
    }

    [[nodiscard]] Judgement check(std::string_view output) const {
        const RunResult run = run_on(output);
        const auto [judgement, may_be_broken] = read_checker(checker.protocol, run);
        if (!may_be_broken || !always_dies_as(run)) return judgement;
        return {Verdict::error, format("the checker {} whatever the output", run.predicate()),
                run.diagnostics};
    }
};

Judgement read_plugin_checker(const RunResult& run, std::string_view output) {
    if (run.ok()) return {Verdict::accepted};
    if (run.status == RunStatus::refused) {
        return {Verdict::wrong_answer, run.refusal("output", output)};
    }
    return {Verdict::error, "the checker " + run.predicate(), run.diagnostics};
}

}  // namespace

Judgement check_output(Executor& executor, const Problem& problem, std::string_view input,
                       std::string_view output, std::string_view answer) {
    if (const auto* const comparison = std::get_if<Comparison>(&problem.checker)) {
        auto difference = find_difference(output, answer, *comparison);
        if (difference) return {Verdict::wrong_answer, std::move(*difference)};
        return {Verdict::accepted};
    }
    const auto& checker = std::get<CheckerProgram>(problem.checker);
    const Limits limits = reference_limits(problem).values;
    if (const auto* const failure = std::get_if<BuildFailure>(&checker.program)) {
        return {Verdict::error, "the checker cannot be built: " + failure->reason,
                failure->complaint};
    }
    if (!is_plugin(checker.program)) {
        return OutsideChecker{executor, checker, limits, input, answer}.check(output);
    }
    request::Check check{std::string(input), std::string(output), std::string(answer)};
    return read_plugin_checker(ask_plugin(executor, checker.program, limits, std::move(check)).run,
                               output);
}

}  // namespace host
