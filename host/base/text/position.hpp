// From a byte's offset to where a person would look for it. A line ends at LF, CR or CRLF.
#pragma once

#include <string_view>

namespace host {

struct Position {
    std::size_t line = 1;
    std::size_t column = 1;  ///< in characters
};

Position position_in(std::string_view text, std::size_t offset);

/// The line that holds the byte, without its end.
std::string_view line_at(std::string_view text, std::size_t offset);

}  // namespace host
