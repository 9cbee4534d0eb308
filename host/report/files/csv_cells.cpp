#include "report/files/csv_cells.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {

std::string text_cell(std::string_view raw) {
    const std::string text = printable(raw);
    const auto first = text.find_first_not_of(' ');
    const bool is_formula = first != std::string::npos && text.find_first_of("=+-@") == first;
    return format(R"("{}{}")", is_formula ? "'" : "", replace_all(text, "\"", "\"\""));
}

bool needs_byte_order_mark(std::string_view csv) {
    return std::ranges::any_of(csv, [](unsigned char c) { return c >= 0x80; });
}

}  // namespace host
