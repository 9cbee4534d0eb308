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

/// The digit crosses the sheet's last row or column, or just misses it.
int pick_near_end(tasks::Random& random, int side, int extent) {
    return random.integer(std::max(side - extent, 1), std::min(side + 1, max_side));
}

}  // namespace

void validate(tasks::Reader& in) {
    const Header header = read_header(in);
    in.end_line();
    read_digits(in, header, [&](int, int, int) { in.end_line(); });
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

void generate_edges(tasks::Random& random, int digits, tasks::Writer& out) {
    const int rows = pick_side(random, digits);
    const int columns = pick_side(random, digits);
    out.line(rows, columns, digits);
    for (int written = 0; written < digits; ++written) {
        const int digit = random.integer(0, 9);
        const bool at_bottom = random.one_in(2);
        const int row =
            at_bottom ? pick_near_end(random, rows, digit_rows) : random.integer(1, rows);
        const int column =
            at_bottom ? random.integer(1, columns) : pick_near_end(random, columns, digit_columns);
        out.line(digit, row, column);
    }
}

void generate_inside(tasks::Random& random, int digits, tasks::Writer& out) {
    const int rows = std::max(pick_side(random, digits), digit_rows);
    const int columns = std::max(pick_side(random, digits), digit_columns);
    out.line(rows, columns, digits);
    for (int written = 0; written < digits; ++written) {
        const int digit = random.integer(0, 9);
        const int row = random.integer(1, rows - digit_rows + 1);
        const int column = random.integer(1, columns - digit_columns + 1);
        out.line(digit, row, column);
    }
}

}  // namespace cifre13
