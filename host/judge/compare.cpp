#include "judge/compare.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/position.hpp"
#include "base/text.hpp"
#include "judge/tolerance.hpp"

namespace host {
namespace {

using Piece = std::optional<std::string_view>;

Piece take_token(std::string_view& text) {
    const auto* const start = std::ranges::find_if_not(text, is_space);
    if (start == text.end()) return std::nullopt;
    const auto* const end = std::find_if(start, text.end(), is_space);
    text = {end, text.end()};
    return std::string_view(start, end);
}

Piece take_line(std::string_view& text) {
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

bool is_close(std::string_view found, std::string_view expected, double tolerance) {
    if (found != expected) return is_within(found, expected, {tolerance, tolerance});
    const auto word =
        to_lower(found.substr(found.starts_with('-') || found.starts_with('+') ? 1 : 0));
    return word != "nan" && !word.starts_with("nan(");
}

/// The part of a long piece that has the difference in it.
std::string quote(Piece piece, std::size_t difference) {
    constexpr std::size_t lead = 12;
    constexpr std::size_t length = 32;
    if (!piece) return "the end of the output";
    std::size_t start = difference > length - lead ? difference - lead : 0;
    while (start > 0 && count_characters(piece->substr(start, 1)) == 0) --start;
    return format("'{}{}'", start > 0 ? "..." : "", shorten(piece->substr(start), length));
}

std::string describe(std::string_view output, Piece found, Piece expected, bool exact) {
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

std::optional<std::string> find_difference(std::string_view output, std::string_view answer,
                                           const Comparison& comparison) {
    if (!comparison.tolerance && output == answer) return std::nullopt;
    const auto take = comparison.exact ? take_line : take_token;
    std::string_view output_left = output;
    std::string_view answer_left = without_ctrl_z(answer);
    while (true) {
        const Piece found = take(output_left);
        const Piece expected = take(answer_left);
        if (!found && !expected) return std::nullopt;
        const bool same = found && expected &&
                          (comparison.tolerance ? is_close(*found, *expected, *comparison.tolerance)
                                                : found == expected);
        if (!same) return describe(output, found, expected, comparison.exact);
    }
}

}  // namespace host
