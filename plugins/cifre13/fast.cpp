#include "sheet.hpp"

namespace cifre13 {

void solve_fast(tasks::Reader& in, tasks::Writer& out) {
    const Header header = read_header(in);
    Sheet sheet(header.rows, header.columns);
    read_digits(in, header,
                [&](int digit, int row, int column) { sheet.draw(digit, row, column); });
    out.line(sheet.count_inked());
}

}  // namespace cifre13
