#include "report/tables/table.hpp"

#include <algorithm>
#include <numeric>

#include "base/text/text.hpp"

namespace host {

Words Table::titles() const {
    Words titles(columns.size());
    std::ranges::transform(columns, titles.begin(), &Column::title);
    return titles;
}

std::vector<std::size_t> Table::widths() const {
    std::vector<std::size_t> widths(columns.size());
    std::ranges::transform(columns, widths.begin(), display_width, &Column::title);
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < std::min(row.cells.size(), widths.size()); ++i) {
            widths[i] = std::max(widths[i], display_width(printable(row.cells[i])));
        }
    }
    return widths;
}

std::size_t Table::natural_width() const {
    const auto each = widths();
    return std::accumulate(each.begin(), each.end(), indent() + usual_gap * (each.size() - 1));
}

}  // namespace host
