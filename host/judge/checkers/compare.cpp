#include "judge/checkers/compare.hpp"

#include <algorithm>
#include <array>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "judge/checkers/tolerance.hpp"

namespace host {
namespace {

using NextPiece = std::optional<std::string_view>;

NextPiece take_token(std::string_view& text) {
    const auto* const start = std::ranges::find_if_not(text, is_space);
    if (start == text.end()) return std::nullopt;
    const auto* const end = std::find_if(start, text.end(), is_space);
    text = {end, text.end()};
    return std::string_view(start, end);
}

/// A line end is a token too.
NextPiece take_token_or_line_end(std::string_view& text) {
    while (!text.empty() && is_space(text[0]) && text[0] != '\n') text.remove_prefix(1);
    if (!text.starts_with('\n')) return take_token(text);
    return std::exchange(text, text.substr(1)).substr(0, 1);
}

NextPiece take_token_or_spaces(std::string_view& text) {
    if (text.empty() || !is_space(text[0])) return take_token(text);
    const auto spaces = text.substr(0, text.find_first_not_of(" \t\n\v\f\r"));
    text.remove_prefix(spaces.size());
    return spaces;
}

NextPiece take_line(std::string_view& text) {
    if (text.empty()) return std::nullopt;
    const auto line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

/// DOS editors end a file with Ctrl-Z, and old archives still have it.
std::string_view without_ctrl_z(std::string_view text) {
    const auto last = text.find_last_not_of(" \t\r\n");
    return last != std::string::npos && text[last] == '\x1A' ? text.substr(0, last) : text;
}

bool is_same_text(std::string_view found, std::string_view expected, bool ignores_case) {
    return found == expected || (ignores_case && found.size() == expected.size() &&
                                 to_lower(found) == to_lower(expected));
}

bool is_nan(std::string_view token) {
    const auto word =
        to_lower(token.substr(token.starts_with('-') || token.starts_with('+') ? 1 : 0));
    return word == "nan" || word.starts_with("nan(");
}

bool is_match(std::string_view found, std::string_view expected, const Comparison& comparison) {
    const bool is_same = is_same_text(found, expected, comparison.ignores_case);
    if (!comparison.tolerance) return is_same;
    // Kattis, whose comparison alone ignores case, takes nan for a word like any other.
    if (is_same) return comparison.ignores_case || !is_nan(found);
    return is_within(found, expected, *comparison.tolerance);
}

/// The part of a long piece that has the difference in it.
std::string quote(NextPiece piece, std::size_t difference) {
    constexpr std::size_t lead = 12;
    constexpr std::size_t length = 32;
    if (!piece) return "the end of the output";
    std::size_t start = difference > length - lead ? difference - lead : 0;
    while (start > 0 && count_characters(piece->substr(start, 1)) == 0) --start;
    return format("'{}{}'", start > 0 ? "..." : "", shorten(piece->substr(start), length));
}

std::string describe(std::string_view output, NextPiece found, NextPiece expected, bool exact) {
    std::size_t common = 0;
    if (found && expected) {
        common =
            static_cast<std::size_t>(std::ranges::mismatch(*found, *expected).in1 - found->begin());
    }
    const std::size_t offset =
        found ? static_cast<std::size_t>(found->data() - output.data()) + (exact ? common : 0)
              : output.size();
    const auto [line, column] = position_in(output, offset);
    return format("line {}, column {}: expected {}, found {}", line, column,
                  quote(expected, common), quote(found, common));
}

}  // namespace

std::optional<Mismatch> find_mismatch(std::string_view output, std::string_view answer,
                                      const Comparison& comparison) {
    if (!comparison.tolerance && output == answer) return std::nullopt;
    constexpr std::array takers{take_token, take_token_or_line_end, take_token_or_spaces,
                                take_line};
    const auto take = takers.at(static_cast<std::size_t>(comparison.unit));
    std::string_view output_left = output;
    std::string_view answer_left = without_ctrl_z(answer);
    if (comparison.unit == Comparison::Unit::tokens_by_line) {
        for (auto* text : {&output_left, &answer_left}) {
            *text = text->substr(0, text->find_last_not_of(" \t\n\v\f\r") + 1);
        }
    }
    while (true) {
        const NextPiece found = take(output_left);
        const NextPiece expected = take(answer_left);
        if (!found && !expected) return std::nullopt;
        if (found && expected && is_match(*found, *expected, comparison)) continue;
        return Mismatch{found, expected};
    }
}

std::optional<std::string> find_difference(std::string_view output, std::string_view answer,
                                           const Comparison& comparison) {
    const auto mismatch = find_mismatch(output, answer, comparison);
    if (!mismatch) return std::nullopt;
    return describe(output, mismatch->found, mismatch->expected,
                    comparison.unit == Comparison::Unit::lines);
}

}  // namespace host
