// White space, and a judge's standard for it.
#pragma once

#include <string_view>

namespace tasks::detail {

/// A space, or '\t' to '\r'. One test for both leaves no branch to mispredict.
constexpr bool is_space(char c) {
    const auto code = static_cast<unsigned char>(c);
    return code <= ' ' && ((1ULL << ' ' | 0x1FULL << '\t') >> code & 1) != 0;
}

constexpr const char* skip_spaces(const char* at, const char* end) {
    while (at < end && is_space(*at)) ++at;
    return at;
}

constexpr bool starts_line(std::string_view text, std::size_t offset) {
    return offset == 0 || text[offset - 1] == '\n';
}

/// Why the white space at `offset`, or the end of the text there, is out of place.
constexpr const char* spacing_fault(std::string_view text, std::size_t offset) {
    if (offset == text.size()) return "the last line must end with a newline";
    if (text[offset] == '\r') return "a line must end with LF alone, found a carriage return";
    if (text[offset] == '\n' && starts_line(text, offset)) return "a line must not be blank";
    if (text[offset] != ' ' && text[offset] != '\n') {
        return "values must be separated by a space, found a tab or a control character";
    }
    const auto next = text.find_first_not_of(' ', offset);
    if (next == std::string_view::npos || text[next] == '\n' || text[next] == '\r') {
        return "a line must not end with a space";
    }
    return starts_line(text, offset) ? "a line must not start with a space"
                                     : "values must be separated by one space, found more";
}

}  // namespace tasks::detail
