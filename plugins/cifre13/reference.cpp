// The statement, literally: copy each black pixel to the sheet, then count. O(C + N M).
#include <algorithm>
#include <vector>

#include "cifre13.hpp"

namespace cifre13 {

void solve_reference(tasks::Reader& in, tasks::Writer& out) {
    const int rows = in.integer("N", 1, max_side);
    const int columns = in.integer("M", 1, max_side);
    const int digits = in.integer("C", 1, max_digits);
    std::vector<std::vector<char>> sheet(rows + 1, std::vector<char>(columns + 1, '.'));
    for (int drawn = 0; drawn < digits; ++drawn) {
        const int digit = in.integer("t", 0, 9);
        const int top = in.integer("lin", 1, max_side);
        const int left = in.integer("col", 1, max_side);
        for (int row = 0; row < digit_rows && top + row <= rows; ++row) {
            for (int column = 0; column < digit_columns && left + column <= columns; ++column) {
                if (is_black(digit, row, column)) sheet[top + row][left + column] = '#';
            }
        }
    }
    std::ptrdiff_t black = 0;
    for (const auto& row : sheet) black += std::count(row.begin(), row.end(), '#');
    out.line(black);
}

}  // namespace cifre13
