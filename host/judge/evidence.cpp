#include "judge/evidence.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "judge/checkers/compare.hpp"

namespace host {
namespace {

// In bytes, before they are escaped.
constexpr std::size_t longest_line = 120;
constexpr std::size_t longest_mark = 40;
constexpr std::size_t lead_of_mark = 40;

std::size_t count_lines(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n')) +
           (text.empty() || text.ends_with('\n') ? 0 : 1);
}

/// The first `count` lines, each shortened.
std::string opening_of(std::string_view text, std::size_t count) {
    std::string lines;
    for (; count > 0 && !text.empty(); --count) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        std::string_view line = text.substr(0, length);
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines += printable_lines(shorten(line, longest_line)) + '\n';
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return lines;
}

Excerpt start_of(std::string_view text) {
    constexpr std::size_t most_lines = 16;
    return {.before = opening_of(text, most_lines), .lines = count_lines(text)};
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1;
}

/// `piece` lies in the text. With none, the end of the text is marked.
Excerpt around(std::string_view text, std::optional<std::string_view> piece) {
    constexpr std::size_t lines_before = 5;
    constexpr std::size_t lines_after = 3;
    const std::size_t at =
        piece ? static_cast<std::size_t>(piece->data() - text.data()) : text.size();
    const std::size_t line = start_of_line(text, at);
    std::size_t first = line;
    for (std::size_t i = 0; i < lines_before && first > 0; ++i) {
        first = start_of_line(text, first - 1);
    }
    std::size_t lead = std::max(line + lead_of_mark, at) - lead_of_mark;
    while (lead < at && count_characters(text.substr(lead, 1)) == 0) ++lead;

    const std::string_view whole = piece.value_or("");
    const std::string_view marked = whole.substr(0, whole.find_first_of("\r\n"));
    const std::string_view rest = text.substr(at + marked.size());
    return {.before = opening_of(text.substr(first, line - first), lines_before) +
                      (lead > line ? "..." : "") + printable_lines(text.substr(lead, at - lead)),
            .marked = marked.empty() ? " " : printable(shorten(marked, longest_mark)),
            .after = opening_of(rest, 1 + lines_after),
            .first_line = 1 + count_lines(text.substr(0, first)),
            .lines = count_lines(text)};
}

/// Moves the start of long pieces up to near where they differ.
void skip_common_start(Mismatch& mismatch) {
    auto& [found, expected] = mismatch;
    if (!found || !expected) return;
    auto common =
        static_cast<std::size_t>(std::ranges::mismatch(*found, *expected).in1 - found->begin());
    if (common < longest_mark / 2) return;
    while (common > 0 && common < found->size() &&
           count_characters(found->substr(common, 1)) == 0) {
        --common;
    }
    found->remove_prefix(common);
    expected->remove_prefix(common);
}

std::string hint_at_comparison(std::string_view output, std::string_view answer,
                               const Mismatch& mismatch) {
    if (!find_mismatch(output, answer, {.ignores_case = true})) {
        return "if the statement allows any letter case, add --ignore-case";
    }
    // Two large integers may be near each other too, and are still wrong.
    if (!mentions(mismatch.expected.value_or(""), ".") &&
        !mentions(mismatch.found.value_or(""), ".")) {
        return "";
    }
    for (const auto& [typed, error] : {std::pair{"1e-9", 1e-9}, {"1e-6", 1e-6}, {"1e-4", 1e-4}}) {
        if (find_mismatch(output, answer, {.tolerance = Tolerance{error, error}})) continue;
        return format("if the statement allows an error, add it, as in --tolerance {}", typed);
    }
    return "";
}

bool may_be_sanitized(const PreparedSolution& solution) {
    if (solution.claims.is_in_package || is_sanitized(solution.program)) return false;
    if (is_plugin(solution.program)) {
        return !std::get<PluginFunction>(solution.program).file.source.empty();
    }
    return std::get<CommandLine>(solution.program).has_sanitizers;
}

}  // namespace

void add_evidence(Judgement& judgement, const RunResult& run, const CaseText& text,
                  const PreparedSolution& solution, const PreparedProblem& problem) {
    Evidence& evidence = judgement.evidence ? *judgement.evidence : judgement.evidence.emplace();
    if (judgement.verdict == Verdict::runtime_error && run.signal && may_be_sanitized(solution)) {
        evidence.hint = "--sanitize shows the line at fault";
    }
    if (!text.input.empty() || problem.judging.has_answers()) evidence.input = start_of(text.input);
    if (!problem.judging.has_answers()) return;
    if (text.answer) evidence.answer = start_of(*text.answer);
    if (!run.ok() || run.lacks_answer_file) return;
    evidence.output = start_of(run.output);
    if (!text.answer || problem.judging.checker) return;

    const Comparison& comparison =
        problem.judging.case_rules.at(text.rules).comparison.value_or(problem.judging.comparison);
    auto mismatch = find_mismatch(run.output, *text.answer, comparison);
    if (!mismatch) return;
    if (comparison == Comparison() && !problem.has_groups()) {
        evidence.hint = hint_at_comparison(run.output, *text.answer, *mismatch);
    }
    skip_common_start(*mismatch);
    evidence.answer = around(*text.answer, mismatch->expected);
    evidence.output = around(run.output, mismatch->found);
}

}  // namespace host
