#include "judge/checkers/protocols.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "plugin/requests.hpp"

namespace host {
namespace {

std::string_view first_word(std::string_view text) {
    text = trimmed(text);
    return {text.begin(), std::ranges::find_if(text, is_space)};
}

std::string first_line(std::string_view text) {
    constexpr std::size_t longest = 200;
    text = trimmed(text);
    return shorten(trimmed(text.substr(0, text.find('\n'))), longest);
}

/// What follows `start` on the last line that begins with it.
std::optional<std::string_view> after_line_start(std::string_view text, std::string_view start) {
    std::optional<std::string_view> found;
    for (const auto line : split(text, '\n')) {
        if (line.starts_with(start)) found = line.substr(start.size());
    }
    return found;
}

bool has_testlib_rejection(const RunResult& run) {
    return after_line_start(run.diagnostics, "wrong answer") ||
           after_line_start(run.diagnostics, "wrong output format");
}

std::optional<Protocol> apparent_protocol(const RunResult& run) {
    if (run.exit_code == 42 || run.exit_code == 43 || mentions(run.diagnostics, "judgemessage") ||
        mentions(run.diagnostics, "teammessage")) {
        return Protocol::kattis;
    }
    if (has_testlib_rejection(run) || after_line_start(run.diagnostics, "ok ")) {
        return Protocol::testlib;
    }
    const auto printed = parse_number(trimmed(run.output));
    if (run.ok() && printed >= 0 && printed <= 1) return Protocol::cms;
    return std::nullopt;
}

Judgement broken(const CheckerKind& kind, const RunResult& run, const std::string& what) {
    std::string detail = format("the {} {}", kind.role, what);
    if (const auto other = apparent_protocol(run); other && other != kind.protocol) {
        detail += format("; try --checker-protocol {}",
                         protocol_names.at(static_cast<std::size_t>(*other)));
    }
    return {Verdict::error, detail, run.diagnostics};
}

Judgement with_credit(const CheckerKind& kind, double score, const std::string& message) {
    constexpr std::size_t longest_line = 200;
    Judgement judgement{score >= 1 ? Verdict::accepted : Verdict::wrong_answer};
    judgement.score = score;
    judgement.message = message;
    if (judgement.accepted()) return judgement;
    judgement.detail = score > 0 ? format("the {} gives it {:.4g}%", kind.role, 100 * score)
                                 : format("the {} rejects it", kind.role);
    if (!message.empty()) {
        judgement.detail += ": " + shorten(message.substr(0, message.find('\n')), longest_line);
    }
    return judgement;
}

bool requires_points(const CheckerKind& kind) {
    return kind.points == Points::required || kind.points == Points::required_of_any_sign;
}

bool accepts_any_points(const CheckerKind& kind) {
    return kind.points == Points::as_given || requires_points(kind);
}

Judgement with_points(const CheckerKind& kind, const RunResult& run, std::string_view word,
                      const std::string& message) {
    const auto points = parse_number(word);
    if (accepts_any_points(kind)) {
        if (!points || (points < 0 && kind.points != Points::required_of_any_sign)) {
            return broken(kind, run,
                          format("gave the score '{}', which is {}", shorten(word, 40),
                                 points ? "negative" : "not a number"));
        }
        Judgement judgement = with_credit(kind, 1, message);
        judgement.points = points;
        return judgement;
    }
    const double full = kind.points == Points::of_case    ? kind.worth
                        : kind.points == Points::fraction ? 1
                                                          : 100;
    // A case that is worth nothing, such as a sample, gives its points no scale.
    if (points >= 0 && full == 0) return with_credit(kind, 1, message);
    if (points >= 0 && points <= full) return with_credit(kind, *points / full, message);
    const bool needs_a_scale = kind.points == Points::fraction && points > 1;
    return broken(kind, run,
                  format("gave the score '{}', where 0 to {:g} was expected{}", shorten(word, 40),
                         full, needs_a_scale ? "; state each case's points with --points" : ""));
}

Judgement with_fraction(const CheckerKind& kind, const RunResult& run, std::string_view word,
                        const std::string& message) {
    const auto score = parse_number(word);
    if (!(score >= 0 && score <= 1)) {
        return broken(kind, run,
                      format("gave the score '{}', where 0 to 1 was expected", shorten(word, 40)));
    }
    Judgement judgement = with_credit(kind, accepts_any_points(kind) ? 1 : *score, message);
    judgement.score = *score;
    return judgement;
}

/// When a program crashes or cannot start, these runtimes exit with 1 or 2, which are also
/// testlib's codes for a rejection. A failed assertion is a rejection that the author meant.
bool reports_a_crash(std::string_view errors) {
    const Words reports{
        "  File \"",                          // Python
        ": can't open file '",                // Python
        "Exception in thread \"",             // Java
        "Could not find or load main class",  // Java
        "\nNode.js v",                        // Node
        "\ngoroutine ",                       // Go
        ": Syntax error: ",                   // dash
        ": not found\n",                      // dash
        ": syntax error near ",               // bash
        ": syntax error: ",                   // bash
        ": command not found",                // bash
    };
    return !mentions(errors, "AssertionError") &&
           std::ranges::any_of(reports,
                               [&](const auto& report) { return mentions(errors, report); });
}

/// Python's report ends with its cause.
std::string message_in(const RunResult& run) {
    const auto text = trimmed(run.diagnostics.empty() ? run.output : run.diagnostics);
    const bool is_pythons = text.starts_with("Traceback (") || text.starts_with("File \"");
    return first_line(is_pythons ? text.substr(text.rfind('\n') + 1) : text);
}

Judgement read_testlib(const CheckerKind& kind, const RunResult& run) {
    const std::string& errors = run.diagnostics;
    const std::string message = message_in(run);
    // _pc(N) exits with N, so any code can be partial credit, and only the message tells.
    if (const auto rest = after_line_start(errors, "partially correct (")) {
        const auto percent = parse_number(rest->substr(0, rest->find(')')));
        if (percent >= 0 && percent <= 100) return with_credit(kind, *percent / 100, message);
        return broken(kind, run, "gave partial credit that is not a percentage");
    }
    if (const auto rest = after_line_start(errors, "points "); rest && run.exit_code == 7) {
        return with_points(kind, run, first_word(*rest), message);
    }
    if (apparent_protocol(run) == Protocol::cms) return broken(kind, run, "printed a score");
    if (run.ok()) return with_credit(kind, 1, message);
    const bool rejects = run.exit_code == 1 || run.exit_code == 2 ||
                         (run.exit_code == 4 && has_testlib_rejection(run)) ||
                         (run.exit_code == 8 && after_line_start(errors, "unexpected eof"));
    if (!rejects) return broken(kind, run, run.predicate());
    if (!has_testlib_rejection(run) && reports_a_crash(errors)) {
        return broken(kind, run, "crashed: " + message);
    }
    Judgement judgement = with_credit(kind, 0, message);
    if (trimmed(errors).size() > message.size()) judgement.diagnostics = errors;
    return judgement;
}

Judgement read_kattis(const CheckerKind& kind, const RunResult& run) {
    const auto feedback = [&](const char* name) -> std::optional<std::string_view> {
        const auto found = run.files.find(feedback_folder + std::string(name));
        if (found == run.files.end() || trimmed(found->second).empty()) return std::nullopt;
        return trimmed(found->second);
    };
    const std::string message(
        feedback("judgemessage.txt")
            .value_or(feedback("teammessage.txt").value_or(trimmed(run.diagnostics))));
    const auto multiplier = feedback("score_multiplier.txt");
    const auto points = feedback("score.txt");
    if (run.exit_code != 42 && run.exit_code != 43) {
        return broken(kind, run, format("exited with code {}, not 42 or 43", *run.exit_code));
    }
    if ((multiplier || points) && kind.points == Points::forbidden) {
        return broken(kind, run, "gave a score, to a case that only passes or fails");
    }
    if (run.exit_code == 43) {
        const bool is_strict = kind.points == Points::as_given || kind.points == Points::required;
        return is_strict && (multiplier || points)
                   ? broken(kind, run, "gave a score, to an output that it rejects")
                   : with_credit(kind, 0, message);
    }
    if (multiplier && points) return broken(kind, run, "gave both a score and a multiplier");
    if (points) return with_points(kind, run, *points, message);
    if (requires_points(kind) && !run.files.contains(next_pass_file)) {
        return broken(kind, run, "gave no score in score.txt");
    }
    if (multiplier) return with_fraction(kind, run, *multiplier, message);
    return with_credit(kind, 1, message);
}

Judgement read_cms(const CheckerKind& kind, const RunResult& run) {
    if (!run.ok()) return broken(kind, run, run.predicate());
    if (trimmed(run.output).empty()) return broken(kind, run, "printed no score");
    std::string message = first_line(run.diagnostics);
    if (message == "translate:success") message = "the output is correct";
    if (message == "translate:wrong") message = "the output is not correct";
    if (message == "translate:partial") message = "the output is partly correct";
    return with_fraction(kind, run, first_word(run.output), message);
}

}  // namespace

Judgement read_plugin_checker(const CheckerKind& kind, const RunResult& run, std::string refusal) {
    if (run.ok()) {
        const auto credit = wire::decode<Credit>(run.output);
        return with_credit(kind, credit.fraction, credit.reason);
    }
    if (run.status == RunStatus::refused) return {Verdict::wrong_answer, std::move(refusal)};
    return {Verdict::error, format("the {} {}", kind.role, run.predicate()), run.diagnostics};
}

Judgement read_checker(const CheckerKind& kind, const RunResult& run) {
    if (!run.exit_code || (!run.ok() && run.status != RunStatus::crashed)) {
        return broken(kind, run, run.predicate());
    }
    if (kind.protocol == Protocol::kattis) return read_kattis(kind, run);
    if (kind.protocol == Protocol::cms) return read_cms(kind, run);
    return read_testlib(kind, run);
}

}  // namespace host
