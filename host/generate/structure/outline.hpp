// An input as counts and what they count, guessed from its text alone.
//
// A guess here only suggests other inputs. Each of those is used only if a validator accepts it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::structure {

using Line = std::vector<std::string>;  ///< its tokens
using Lines = std::vector<Line>;

Lines lines_of(std::string_view text);
std::string text_of(const Lines& lines);
std::size_t count_tokens(std::string_view text);

/// Nothing unless the token is an integer, written plainly, that fits.
std::optional<std::int64_t> integer_in(std::string_view token);

/// A token in the first line of a part.
struct CountPlace {
    std::size_t part = 0;
    std::size_t column = 0;

    auto operator<=>(const CountPlace&) const = default;
};

/// A length that follows a count. A tree on n vertices has n - 1 edges.
struct Extent {
    CountPlace count;
    int offset = 0;
};

/// Some lines that belong together: a line of single values, a list, a word, rows or a grid.
struct Part {
    Lines lines{};
    std::optional<Extent> height{};
    std::optional<Extent> width{};    ///< the tokens of each line, from the column `first_item` on
    std::optional<Extent> letters{};  ///< of each line's last token
    std::size_t first_item = 0;       ///< 1 for a list that starts with its own count
    bool may_count = false;           ///< it is a line of single values

    [[nodiscard]] bool follows(CountPlace count) const;
};

struct Outline {
    std::vector<Part> parts;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::int64_t value_of(CountPlace count) const;
    void set(CountPlace count, std::int64_t value);

    /// The values on which the length of some part depends.
    [[nodiscard]] std::vector<CountPlace> counts() const;
};

/// The likeliest first. There is always one, and each has the same text as the lines.
std::vector<Outline> guess_outlines(const Lines& lines, std::size_t most);

/// If the first line is a number of tests, and the rest falls into so many, each one's lines.
std::vector<Lines> split_tests(const Lines& lines);
Lines join_tests(const std::vector<Lines>& tests);

}  // namespace host::structure
