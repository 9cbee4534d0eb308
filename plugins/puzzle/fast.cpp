// Tries every turn and shift, at one AND and one bit count each: O(n^2) word operations.
//
// Moving B down is a shift by whole rows, and what leaves the grid meets no bit of A. Moving it
// sideways would wrap into the next row, so the columns that leave the grid are cleared first.
#include <array>
#include <bit>
#include <cstdint>

#include "fit.hpp"

namespace puzzle {
namespace {

/// Entry k has the first k columns set.
constexpr auto first_columns = [] {
    std::array<Piece, max_side + 1> masks{};
    for (int column = 0; column < max_side; ++column) {
        masks[column + 1] = masks[column];
        for (int row = 0; row < max_side; ++row) masks[column + 1] |= bit_at(row, column);
    }
    return masks;
}();

int count_squares(Piece piece) {
    return std::popcount(static_cast<std::uint64_t>(piece)) +
           std::popcount(static_cast<std::uint64_t>(piece >> 64));
}

Piece move_right(Piece piece, int columns) {
    if (columns >= 0) return (piece & first_columns[max_side - columns]) << columns;
    return (piece & ~first_columns[-columns]) >> -columns;
}

}  // namespace

Piece to_piece(const Rows& rows, int turns) {
    const int last = static_cast<int>(rows.size()) - 1;
    Piece piece = 0;
    for (int row = last; row >= 0; --row) {
        unsigned bits = 0;
        for (int column = 0; column <= last; ++column) {
            const char cell = turns == 0   ? rows[row][column]
                              : turns == 1 ? rows[last - column][row]
                              : turns == 2 ? rows[last - row][last - column]
                                           : rows[column][last - row];
            bits |= static_cast<unsigned>(cell == square) << column;
        }
        piece = piece << max_side | bits;
    }
    return piece;
}

Fit best_fit(const Input& input) {
    const Piece a = to_piece(input.a);
    const int squares = count_squares(a);
    Fit best{.visible = squares};
    for (int turns = 0; turns < 4; ++turns) {
        const Piece b = to_piece(input.b, turns);
        for (int right = 1 - input.side; right < input.side; ++right) {
            const Piece moved = move_right(b, right);
            for (const int step : {1, -1}) {
                // Moving on only takes more of B off the grid: stop once too little is left.
                Piece laid = moved;
                for (int down = 0; squares - count_squares(laid) < best.visible; down += step) {
                    const int visible = count_squares(a & ~laid);
                    if (visible < best.visible) best = {visible, turns, down, right, a & laid};
                    laid = step > 0 ? laid << max_side & first_columns[max_side] : laid >> max_side;
                }
            }
        }
    }
    return best;
}

void solve_fast(tasks::Reader& in, tasks::Writer& out) {
    out.line(best_fit(read_input(in)).visible);
}

}  // namespace puzzle
