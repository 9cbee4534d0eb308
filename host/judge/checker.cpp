#include "judge/checker.hpp"

#include "judge/compare.hpp"
#include "judge/limits.hpp"
#include "plugin/client.hpp"

namespace host {
namespace {

std::string first_line(std::string_view text) {
    constexpr std::size_t longest = 200;
    return shorten(text.substr(0, text.find('\n')), longest);
}

Judgement checker_fault(const RunResult& run) {
    return {Verdict::error, "the checker " + run.predicate(), run.diagnostics};
}

Judgement read_testlib_checker(const RunResult& run) {
    if (run.ok()) return {Verdict::accepted};
    // testlib's "wrong answer" and "presentation error".
    if (run.status != RunStatus::crashed || (run.exit_code != 1 && run.exit_code != 2)) {
        return checker_fault(run);
    }
    const auto said = first_line(run.diagnostics);
    const bool said_more = run.diagnostics.size() > said.size() + 1;
    return {Verdict::wrong_answer, "the checker rejects it" + (said.empty() ? "" : ": " + said),
            said_more ? run.diagnostics : ""};
}

Judgement read_plugin_checker(const RunResult& run, std::string_view output) {
    if (run.ok()) return {Verdict::accepted};
    if (run.status != RunStatus::refused) return checker_fault(run);
    return {Verdict::wrong_answer, run.refusal("output", output)};
}

}  // namespace

Judgement check_output(Executor& executor, const Problem& problem, std::string_view input,
                       std::string_view output, std::string_view answer) {
    if (const auto* const comparison = std::get_if<Comparison>(&problem.checker)) {
        auto difference = find_difference(output, answer, *comparison);
        if (difference) return {Verdict::wrong_answer, std::move(*difference)};
        return {Verdict::accepted};
    }
    const auto& program = std::get<Program>(problem.checker);
    const Limits limits = reference_limits(problem).values;
    if (is_plugin(program)) {
        request::Check check{std::string(input), std::string(output), std::string(answer)};
        return read_plugin_checker(ask_plugin(executor, program, limits, std::move(check)).run,
                                   output);
    }
    const std::vector<NamedText> files{{"input", input}, {"output", output}, {"answer", answer}};
    auto command = std::get<CommandLine>(program);
    for (const auto& file : files) command.words.push_back(file.name);
    return read_testlib_checker(executor.run({command, limits}, "", files));
}

}  // namespace host
