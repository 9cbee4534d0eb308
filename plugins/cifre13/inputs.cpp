// Checking and making inputs.
#include "sheet.hpp"

namespace cifre13 {
namespace {

/// The sheet grows with the digits, so that few of them still overlap and meet its edges.
int pick_side(tasks::Random& random, int digits) {
    if (digits == max_digits) return max_side;
    int roomy = 2 * digit_rows;
    while (roomy < max_side && roomy * roomy < 40 * digits) ++roomy;
    const int longest = random.one_in(8) ? max_side : roomy;
    return random.integer(1, longest);
}

/// Mostly on the sheet or just past it, and now and then anywhere.
int pick_coordinate(tasks::Random& random, int side) {
    const int furthest = random.one_in(16) ? max_side : std::min(side + 1, max_side);
    return random.integer(1, furthest);
}

}  // namespace

void validate(tasks::Reader& in) {
    read_digits(in, read_header(in), [](int, int, int) {});
}

void generate(tasks::Random& random, int digits, tasks::Writer& out) {
    const int rows = pick_side(random, digits);
    const int columns = pick_side(random, digits);
    out.line(rows, columns, digits);
    for (int written = 0; written < digits; ++written) {
        const int digit = random.integer(0, 9);
        const int row = pick_coordinate(random, rows);
        const int column = pick_coordinate(random, columns);
        out.line(digit, row, column);
    }
}

}  // namespace cifre13
