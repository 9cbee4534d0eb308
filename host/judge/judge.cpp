#include "judge/judge.hpp"

#include "base/text.hpp"
#include "base/wire.hpp"

namespace host {
namespace {

std::string first_line(std::string_view text) {
    constexpr std::size_t longest = 200;
    return shorten(text.substr(0, text.find('\n')), longest);
}

}  // namespace

Judgement judge_failure(const Contender& contender, const Outcome& outcome,
                        std::string_view input) {
    const auto give = [&](Verdict verdict, std::string detail) {
        return Judgement{verdict, std::move(detail), outcome.diagnostics, outcome.usage};
    };
    switch (outcome.ending) {
        case Ending::refused:
            return give(Verdict::invalid, outcome.refusal("input", input));
        case Ending::failed:
        case Ending::crashed:
            return give(Verdict::runtime_error, outcome.predicate());
        case Ending::time_limit:
        case Ending::wall_limit:
            return give(Verdict::time_limit,
                        format("{} ({})", outcome.message, contender.time_source));
        case Ending::memory_limit:
            // The outcome's message counts the allowance for a solver's input too.
            return give(Verdict::memory_limit,
                        format("{} ({})", describe_excess(outcome.ending, contender.limits),
                               contender.memory_source));
        case Ending::output_limit:
            return give(Verdict::output_limit, outcome.message + " (fixed)");
        default:
            return give(Verdict::error, outcome.message);
    }
}

Judgement Judge::judge(const Contender& contender, const Case& stored) {
    CaseText text;
    try {
        text = stored.read(rules_.raw_input);
    } catch (const Error& error) {
        return {Verdict::error, error.what()};
    }
    return assess(contender, attempt(contender, text.input), text);
}

Outcome Judge::attempt(const Contender& contender, std::string_view input) {
    if (contender.program) return runner_.run(*contender.program, input, contender.limits);
    // A solver is handed its input whole, which a program that streams it is not charged for.
    Limits limits = contender.limits;
    if (limits.memory_bytes) *limits.memory_bytes += input.size();
    return runner_.run(contender.problem->file, job::Solve{contender.name}, input, limits);
}

Judgement Judge::assess(const Contender& contender, const Outcome& outcome, const CaseText& text) {
    if (!outcome.ok()) return judge_failure(contender, outcome, text.input);
    Judgement judgement;
    if (outcome.lacks_answer_file) {
        judgement = {Verdict::wrong_answer, outcome.message};
    } else if (text.answer) {
        judgement = compare(contender.problem, text.input, outcome.output, *text.answer);
        if (!judgement.accepted() && !outcome.message.empty() && contender.program) {
            judgement.detail += "; " + outcome.message;
        }
    } else {
        judgement = {Verdict::unchecked, "there is no answer file"};
    }
    if (!judgement.accepted()) judgement.diagnostics.insert(0, outcome.diagnostics);
    if (judgement.verdict == Verdict::wrong_answer && outcome.printed && !contender.program) {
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
    const Outcome outcome = runner_.run(program, "", default_limits, files);
    if (outcome.ok()) return {Verdict::accepted};
    // testlib's "wrong answer" and "presentation error".
    if (outcome.ending == Ending::crashed && (outcome.exit_code == 1 || outcome.exit_code == 2)) {
        const auto said = first_line(outcome.diagnostics);
        const bool said_more = outcome.diagnostics.size() > said.size() + 1;
        return {Verdict::wrong_answer, "the checker rejects it" + (said.empty() ? "" : ": " + said),
                said_more ? outcome.diagnostics : ""};
    }
    return {Verdict::error, "the checker " + outcome.predicate(), outcome.diagnostics};
}

Judgement Judge::ask_plugin_checker(const Manifest& problem, std::string_view input,
                                    std::string_view output, std::string_view answer) {
    const Outcome outcome = ask(problem, job::Check(), wire::encode(input, output, answer));
    if (outcome.ok()) return {Verdict::accepted};
    if (outcome.ending == Ending::refused) {
        return {Verdict::wrong_answer, outcome.refusal("output", output)};
    }
    return {Verdict::error, "the checker " + outcome.predicate(), outcome.diagnostics};
}

}  // namespace host
