#include "base/text/position.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace host {
namespace {

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).find_last_of("\r\n") + 1;  // npos + 1 is 0
}

}  // namespace

Position position_in(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    const std::size_t start = start_of_line(text, offset);
    Position position{.column = 1 + count_characters(text.substr(start, offset - start))};
    for (std::size_t i = 0; i < start; ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) ++position.line;
    }
    return position;
}

std::string_view line_at(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    const std::size_t start = start_of_line(text, offset);
    return text.substr(start, text.find_first_of("\r\n", offset) - start);
}

}  // namespace host
