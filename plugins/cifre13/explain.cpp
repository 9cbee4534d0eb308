#include "sheet.hpp"

namespace cifre13 {

void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out) {
    const Header header = read_header(in);
    Sheet sheet(header.rows, header.columns);
    tasks::Grid grid(header.rows, header.columns);
    read_digits(in, header, [&](int digit, int top, int left) {
        for (int row = top; row < std::min(top + digit_rows, header.rows); ++row) {
            for (int column = left; column < std::min(left + digit_columns, header.columns);
                 ++column) {
                if (!is_black(digit, row - top, column - left)) continue;
                if (sheet.is_inked(row, column)) {
                    grid.set(row, column, '#', tasks::Role::marked);
                } else {
                    grid.set(row, column, static_cast<char>('0' + digit), tasks::Role::primary);
                }
            }
        }
        sheet.draw(digit, top, left);
    });
    const int black = sheet.count_inked();
    pictures.show(
        tasks::text("The ", header.rows, " by ", header.columns, " sheet: ", black, " black"), grid,
        {.marked = "digits overlap here; the cell counts once"});
    out.line(black);
}

}  // namespace cifre13
