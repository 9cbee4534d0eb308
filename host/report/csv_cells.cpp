#include "report/csv_cells.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"

namespace host {

std::string text_cell(std::string_view raw) {
    const std::string text = printable(raw);
    const auto first = text.find_first_not_of(' ');
    const bool is_formula = first != std::string::npos && text.find_first_of("=+-@") == first;
    return format(R"("{}{}")", is_formula ? "'" : "", replace_all(text, "\"", "\"\""));
}

std::string with_byte_order_mark(std::string csv) {
    const auto is_ascii = [](unsigned char c) { return c < 0x80; };
    if (!std::ranges::all_of(csv, is_ascii)) csv.insert(0, "\xEF\xBB\xBF");
    return csv;
}

}  // namespace host
