#include "judge/evaluator.hpp"

#include "base/text.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

std::string first_line(std::string_view text) {
    constexpr std::size_t longest = 200;
    return shorten(text.substr(0, text.find('\n')), longest);
}

}  // namespace

Judgement judge_failure(const Solution& solution, const RunResult& outcome,
                        std::string_view input) {
    const auto give = [&](Verdict verdict, std::string detail) {
        return Judgement{verdict, std::move(detail), outcome.diagnostics, outcome.usage};
    };
    switch (outcome.ending) {
        case RunStatus::refused:
            return give(Verdict::invalid, outcome.refusal("input", input));
        case RunStatus::failed:
        case RunStatus::crashed:
            return give(Verdict::runtime_error, outcome.predicate());
        case RunStatus::time_limit:
        case RunStatus::wall_limit:
            return give(Verdict::time_limit,
                        format("{} ({})", outcome.message, solution.time_source));
        case RunStatus::memory_limit:
            // The outcome's message counts the allowance for a solver's input too.
            return give(Verdict::memory_limit,
                        format("{} ({})", describe_excess(outcome.ending, solution.limits),
                               solution.memory_source));
        case RunStatus::output_limit:
            return give(Verdict::output_limit, outcome.message + " (fixed)");
        default:
            return give(Verdict::error, outcome.message);
    }
}

Judgement Judge::judge(const Solution& solution, const Case& stored) {
    CaseText text;
    try {
        text = stored.read(rules_.raw_input);
    } catch (const Error& error) {
        return {Verdict::error, error.what()};
    }
    return assess(solution, attempt(solution, text.input), text);
}

RunResult Judge::attempt(const Solution& solution, std::string_view input) {
    if (solution.program) return runner_.run(*solution.program, input, solution.limits);
    // A solver is handed its input whole, which a program that streams it is not charged for.
    Limits limits = solution.limits;
    if (limits.memory_bytes) *limits.memory_bytes += input.size();
    return runner_.run(solution.problem->file, job::Solve{solution.name}, input, limits);
}

Judgement Judge::assess(const Solution& solution, const RunResult& outcome, const CaseText& text) {
    if (!outcome.ok()) return judge_failure(solution, outcome, text.input);
    Judgement judgement;
    if (outcome.lacks_answer_file) {
        judgement = {Verdict::wrong_answer, outcome.message};
    } else if (text.answer) {
        judgement = compare(solution.problem, text.input, outcome.output, *text.answer);
        if (!judgement.accepted() && !outcome.message.empty() && solution.program) {
            judgement.detail += "; " + outcome.message;
        }
    } else {
        judgement = {Verdict::unchecked, "there is no answer file"};
    }
    if (!judgement.accepted()) judgement.diagnostics.insert(0, outcome.diagnostics);
    if (judgement.verdict == Verdict::wrong_answer && outcome.printed && !solution.program) {
        judgement.detail += "; what it printed to standard output is not part of its answer";
    }
    judgement.usage = outcome.usage;
    return judgement;
}

Judgement Judge::compare(const Problem& problem, std::string_view input, std::string_view output,
                         std::string_view answer) {
    if (rules_.checker) return ask_outside_checker(*rules_.checker, input, output, answer);
    if (problem && problem->has_checker) return ask_plugin_checker(*problem, input, output, answer);
    auto difference = find_difference(output, answer, rules_.comparison);
    if (difference) return {Verdict::wrong_answer, std::move(*difference)};
    return {Verdict::accepted};
}

Judgement Judge::ask_outside_checker(const Program& checker, std::string_view input,
                                     std::string_view output, std::string_view answer) {
    const std::vector<NamedText> files{{"input", input}, {"output", output}, {"answer", answer}};
    Program program = checker;
    for (const auto& file : files) program.words.push_back(file.name);
    const RunResult outcome = runner_.run(program, "", default_limits, files);
    if (outcome.ok()) return {Verdict::accepted};
    // testlib's "wrong answer" and "presentation error".
    if (outcome.ending == RunStatus::crashed &&
        (outcome.exit_code == 1 || outcome.exit_code == 2)) {
        const auto said = first_line(outcome.diagnostics);
        const bool said_more = outcome.diagnostics.size() > said.size() + 1;
        return {Verdict::wrong_answer, "the checker rejects it" + (said.empty() ? "" : ": " + said),
                said_more ? outcome.diagnostics : ""};
    }
    return {Verdict::error, "the checker " + outcome.predicate(), outcome.diagnostics};
}

Judgement Judge::ask_plugin_checker(const Manifest& problem, std::string_view input,
                                    std::string_view output, std::string_view answer) {
    const RunResult outcome = ask(problem, job::Check(), wire::encode(input, output, answer));
    if (outcome.ok()) return {Verdict::accepted};
    if (outcome.ending == RunStatus::refused) {
        return {Verdict::wrong_answer, outcome.refusal("output", output)};
    }
    return {Verdict::error, "the checker " + outcome.predicate(), outcome.diagnostics};
}

}  // namespace host
