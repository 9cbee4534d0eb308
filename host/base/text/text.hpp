// Text for people: escaping, measuring, wrapping and ordering.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace host {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// For `execv` and the like: pointers into the words, and then null.
std::vector<char*> c_strings(const std::vector<std::string>& words);

/// A C string, where null stands for none.
inline const char* or_empty(const char* text) { return text ? text : ""; }

/// One line that is safe in a terminal and valid UTF-8: control characters, invisible ones and
/// stray bytes are spelled out, as in `\x1b`.
std::string printable(std::string_view text);

/// The same, but line ends and tabs are kept.
std::string printable_lines(std::string_view text);

/// A printable line for HTML, SVG and JUnit.
std::string escape_xml(std::string_view text);

/// Whether the bytes are UTF-8 with no NUL.
bool is_text(std::string_view bytes);

/// The number of characters, which is what a column in a message counts.
std::size_t count_characters(std::string_view text);

/// The number of terminal cells.
std::size_t display_width(std::string_view text);

/// At most `bytes` bytes of the text, in whole characters, and "..." if that is not all.
std::string shorten(std::string_view text, std::size_t bytes);

/// The first `lines` lines, each shortened and indented, and a count of the rest.
std::string excerpt(std::string_view text, std::size_t lines, std::string_view indent);

// Boost does the next three. Its templates are slow to compile, so they are compiled once.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string replace_all(const std::string& text, std::string_view from, std::string_view to);

std::vector<std::string> wrap(std::string_view text, std::size_t width);

/// Without white space at either end.
std::string_view trimmed(std::string_view text);

/// Of ASCII letters, whatever the locale.
std::string to_lower(std::string_view text);

/// "1 case", "1,200 cases".
std::string count_of(std::size_t count, std::string_view noun);
std::string with_commas(std::size_t number);

/// Orders numbers by value, so that 2 comes before 10, and ignores letter case.
bool natural_less(const std::string& left, const std::string& right);

/// "did you mean 'x'?" if a choice is near to `typed`, or else the choices.
std::string suggest(std::string_view typed, const std::vector<std::string>& choices);

// From a byte's offset to where a person would look for it. A line ends at LF, CR or CRLF.

struct Position {
    std::size_t line = 1;
    std::size_t column = 1;  ///< in characters
};

Position position_in(std::string_view text, std::size_t offset);

/// The line that holds the byte, without its end.
std::string_view line_at(std::string_view text, std::size_t offset);

}  // namespace host
