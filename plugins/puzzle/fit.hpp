// Pieces as bitboards, and the best way to lay one on another.
#pragma once

#include "puzzle.hpp"

namespace puzzle {

/// Bit `row * max_side + column` is set where the piece has a square.
__extension__ using Piece = unsigned __int128;

constexpr Piece bit_at(int row, int column) { return Piece{1} << (row * max_side + column); }

/// The piece in `rows`, after `turns` quarter turns clockwise.
Piece to_piece(const Rows& rows, int turns = 0);

struct Fit {
    int visible = 0;  ///< squares of A
    int turns = 0;
    int down = 0;  ///< how far B is moved, after turning
    int right = 0;
    Piece hidden = 0;  ///< the squares of A that B covers
};

Fit best_fit(const Input& input);

}  // namespace puzzle
