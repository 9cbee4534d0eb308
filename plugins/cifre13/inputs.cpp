// Checking and making inputs.
#include "sheet.hpp"

namespace cifre13 {
namespace {

/// The sheet grows with the digits, so that few of them still overlap and meet its edges. A plan
/// may give its side instead.
int pick_side(tasks::Random& random, int digits, const tasks::Arguments& side = {}) {
    if (!side.empty()) return std::stoi(std::string(side.front()));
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

void validate(tasks::Reader& in, std::string_view group) {
    const bool is_inside = group == "inside";
    const auto [rows, columns, digits] =
        read_header(in, is_inside || group == "clipped" ? 1000 : max_digits);
    in.end_line();
    const int last_row = is_inside ? rows - digit_rows + 1 : max_side;
    const int last_column = is_inside ? columns - digit_columns + 1 : max_side;
    in.records(digits, {{"t", 0, 9}, {"lin", 1, last_row}, {"col", 1, last_column}},
               [&](int, int, int) { in.end_line(); });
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

void generate_edges(tasks::Random& random, int digits, tasks::Writer& out,
                    const tasks::Arguments& side) {
    const int rows = pick_side(random, digits, side);
    const int columns = pick_side(random, digits, side);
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

void generate_inside(tasks::Random& random, int digits, tasks::Writer& out,
                     const tasks::Arguments& side) {
    const int rows = std::max(pick_side(random, digits, side), digit_rows);
    const int columns = std::max(pick_side(random, digits, side), digit_columns);
    out.line(rows, columns, digits);
    const int last_row = rows - digit_rows + 1;
    const int last_column = columns - digit_columns + 1;
    for (int written = 1; written < digits; ++written) {
        const int digit = random.integer(0, 9);
        const int row = random.integer(1, last_row);
        const int column = random.integer(1, last_column);
        out.line(digit, row, column);
    }
    out.line(random.integer(0, 9), last_row, last_column);  // in the far corner
}

}  // namespace cifre13
