// What a person needs to see of a case that failed.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace host {

/// Some lines of a text, already printable. "..." stands where a long line was cut.
struct Excerpt {
    std::string before{};
    std::string marked{};  ///< the first difference; a space, if that is where the text ends
    std::string after{};
    std::size_t first_line = 1;
    std::size_t lines = 0;  ///< of the whole text

    /// For one that has no mark.
    [[nodiscard]] bool is_cut() const {
        return before.find("...\n") != std::string::npos ||
               static_cast<std::size_t>(std::ranges::count(before, '\n')) < lines;
    }
};

struct Evidence {
    std::optional<Excerpt> input{};
    std::optional<Excerpt> answer{};
    std::optional<Excerpt> output{};

    /// How a dialogue ended. The interactor's lines start with '<', and the solution's with '>'.
    std::string dialogue{};
    std::size_t earlier_dialogue_lines = 0;

    std::string hint{};  ///< the likely next step, for the solution's author
};

/// With their names, in the order in which they are shown.
inline constexpr std::array excerpts_of_evidence{std::pair{"input", &Evidence::input},
                                                 std::pair{"answer", &Evidence::answer},
                                                 std::pair{"output", &Evidence::output}};

}  // namespace host
