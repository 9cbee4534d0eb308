#include "judge/protocols.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"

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

bool has_testlib_verdict(const RunResult& run) {
    return has_testlib_rejection(run) || after_line_start(run.diagnostics, "ok ");
}

bool mentions(std::string_view text, std::string_view phrase) {
    return text.find(phrase) != std::string::npos;
}

std::optional<Protocol> apparent_protocol(const RunResult& run) {
    if (run.exit_code == 42 || run.exit_code == 43 || mentions(run.diagnostics, "judgemessage") ||
        mentions(run.diagnostics, "teammessage")) {
        return Protocol::kattis;
    }
    if (has_testlib_verdict(run)) return Protocol::testlib;
    if (run.ok() && parse_number(first_word(run.output))) return Protocol::cms;
    return std::nullopt;
}

Judgement broken(const RunResult& run, Protocol expected, const std::string& what) {
    std::string detail = "the checker " + what;
    if (const auto other = apparent_protocol(run); other && other != expected) {
        detail += format("; try --checker-protocol {}",
                         protocol_names.at(static_cast<std::size_t>(*other)));
    }
    return {Verdict::error, detail, run.diagnostics};
}

Judgement with_credit(double score, const std::string& message) {
    Judgement judgement{score >= 1 ? Verdict::accepted : Verdict::wrong_answer};
    judgement.score = score;
    judgement.message = message;
    if (judgement.accepted()) return judgement;
    judgement.detail =
        score > 0 ? format("the checker gives it {:.4g}%", 100 * score) : "the checker rejects it";
    if (!message.empty()) judgement.detail += ": " + message;
    return judgement;
}

/// With no package to give their scale, points are a fraction up to 1, and a percentage above that.
Judgement with_points(const RunResult& run, Protocol protocol, std::string_view word,
                      const std::string& message) {
    const auto points = parse_number(word);
    if (!points || *points < 0 || *points > 100) {
        return broken(run, protocol,
                      format("gave the score '{}', where 0 to 1, or a percentage, was expected",
                             shorten(word, 40)));
    }
    return with_credit(*points <= 1 ? *points : *points / 100, message);
}

Judgement with_fraction(const RunResult& run, Protocol protocol, std::string_view word,
                        const std::string& message) {
    const auto score = parse_number(word);
    if (score && *score >= 0 && *score <= 1) return with_credit(*score, message);
    return broken(run, protocol,
                  format("gave the score '{}', where 0 to 1 was expected", shorten(word, 40)));
}

/// A home-made checker that prints its verdict, and always exits with 0, would pass anything.
bool prints_a_rejection(const RunResult& run) {
    const Words rejections{"wa", "wrong", "incorrect", "false", "no", "fail", "failed", "rejected"};
    const auto is_rejection = [&](std::string_view text) {
        auto word = to_lower(first_word(text));
        word.erase(word.find_last_not_of(":.,!") + 1);
        return std::ranges::count(rejections, word) > 0;
    };
    return is_rejection(run.output) || has_testlib_rejection(run);
}

CheckerReading read_testlib(const RunResult& run) {
    constexpr Protocol protocol = Protocol::testlib;
    const std::string& errors = run.diagnostics;
    const std::string message = first_line(errors.empty() ? run.output : errors);
    // _pc(N) exits with N, so any code can be partial credit, and only the message tells.
    if (const auto rest = after_line_start(errors, "partially correct (")) {
        const auto percent = parse_number(rest->substr(0, rest->find(')')));
        if (percent && *percent >= 0 && *percent <= 100) {
            return {with_credit(*percent / 100, message)};
        }
        return {broken(run, protocol, "gave partial credit that is not a percentage")};
    }
    if (const auto rest = after_line_start(errors, "points "); rest && run.exit_code == 7) {
        return {with_points(run, protocol, first_word(*rest), message)};
    }
    const auto apparent = apparent_protocol(run);
    if (run.ok()) {
        if (apparent == Protocol::cms) return {broken(run, protocol, "printed a score")};
        if (prints_a_rejection(run)) {
            return {broken(run, protocol, "printed a rejection but exited with code 0, not 1")};
        }
        return {with_credit(1, message)};
    }
    const bool rejects = run.exit_code == 1 || run.exit_code == 2 ||
                         (run.exit_code == 4 && has_testlib_rejection(run)) ||
                         (run.exit_code == 8 && after_line_start(errors, "unexpected eof"));
    if (!rejects || apparent == Protocol::kattis) return {broken(run, protocol, run.predicate())};
    Judgement judgement = with_credit(0, message);
    if (trimmed(errors).size() > message.size()) judgement.diagnostics = errors;
    return {judgement, !has_testlib_rejection(run) && run.exit_code != 8};
}

Judgement read_kattis(const RunResult& run) {
    constexpr Protocol protocol = Protocol::kattis;
    const auto feedback = [&](const char* name) -> std::optional<std::string_view> {
        const auto found = run.files.find(feedback_folder + std::string(name));
        if (found == run.files.end()) return std::nullopt;
        return trimmed(found->second);
    };
    const std::string message =
        first_line(feedback("judgemessage.txt")
                       .value_or(feedback("teammessage.txt").value_or(run.diagnostics)));
    if (run.exit_code == 43) return with_credit(0, message);
    if (run.exit_code != 42) {
        return broken(run, protocol, format("exited with code {}, not 42 or 43", *run.exit_code));
    }
    if (const auto multiplier = feedback("score_multiplier.txt")) {
        return with_fraction(run, protocol, *multiplier, message);
    }
    const auto points = feedback("score.txt");
    return points ? with_points(run, protocol, *points, message) : with_credit(1, message);
}

Judgement read_cms(const RunResult& run) {
    if (!run.ok()) return broken(run, Protocol::cms, run.predicate());
    if (trimmed(run.output).empty()) return broken(run, Protocol::cms, "printed no score");
    std::string message = first_line(run.diagnostics);
    if (message == "translate:success") message = "the output is correct";
    if (message == "translate:wrong") message = "the output is not correct";
    if (message == "translate:partial") message = "the output is partly correct";
    return with_fraction(run, Protocol::cms, first_word(run.output), message);
}

}  // namespace

Words feedback_files() {
    Words files{"judgemessage.txt", "teammessage.txt", "score.txt", "score_multiplier.txt"};
    for (auto& file : files) file.insert(0, feedback_folder);
    return files;
}

CheckerReading read_checker(Protocol protocol, const RunResult& run) {
    if (!run.exit_code || (!run.ok() && run.status != RunStatus::crashed)) {
        return {broken(run, protocol, run.predicate())};
    }
    if (protocol == Protocol::kattis) return {read_kattis(run)};
    if (protocol == Protocol::cms) return {read_cms(run)};
    return read_testlib(run);
}

bool looks_like_a_crash(std::string_view errors) {
    // A failed assertion is how many checkers reject.
    if (mentions(errors, "AssertionError")) return false;
    const Words marks{"Traceback (most recent call last)",
                      "Exception in thread",
                      "SyntaxError",
                      "ReferenceError",
                      "TypeError",
                      "yntax error",
                      "not found",
                      "panic: "};
    return std::ranges::any_of(marks, [&](const auto& mark) { return mentions(errors, mark); });
}

}  // namespace host
