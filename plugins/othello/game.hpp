// The rules of Othello, on bitboards.
//
// Along a ray from the new disc, the opponent's discs are trapped if the first square that is not
// theirs is the mover's. On a ray that runs toward higher bits that square is the lowest set bit of
// `ray & ~theirs`, and on the opposite ray it is the highest, so no direction needs a loop.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <utility>

#include "othello.hpp"

namespace othello {

/// Bit `square_at(row, column)` stands for that square. Rows and columns count from 1.
using Squares = std::uint64_t;

constexpr int square_at(int row, int column) { return (row - 1) * side + column - 1; }
constexpr int row_of(int square) { return square / side + 1; }
constexpr int column_of(int square) { return square % side + 1; }
constexpr Squares only(int square) { return Squares{1} << square; }

struct Rays {
    std::array<Squares, 4> rising;
    std::array<Squares, 4> falling;
};

inline constexpr auto rays = [] {
    const auto ray = [](int square, int down, int right) {
        Squares squares = 0;
        for (int row = row_of(square) + down, column = column_of(square) + right;
             row >= 1 && row <= side && column >= 1 && column <= side;
             row += down, column += right) {
            squares |= only(square_at(row, column));
        }
        return squares;
    };
    std::array<Rays, 64> all{};
    for (int at = 0; at < side * side; ++at) {
        all[at] = {{ray(at, 0, 1), ray(at, 1, -1), ray(at, 1, 0), ray(at, 1, 1)},
                   {ray(at, 0, -1), ray(at, -1, 1), ray(at, -1, 0), ray(at, -1, -1)}};
    }
    return all;
}();

class Game {
public:
    /// The player whose turn it is, unless that player has to pass.
    [[nodiscard]] char mover() const { return x_to_move_ ? 'X' : 'O'; }
    [[nodiscard]] Squares discs(char player) const { return player == mover() ? mine_ : theirs_; }

    [[nodiscard]] Squares legal_moves() const {
        Squares moves = 0;
        for (Squares empty = ~(mine_ | theirs_); empty != 0; empty &= empty - 1) {
            const int square = std::countr_zero(empty);
            if (trapped_by(square) != 0) moves |= only(square);
        }
        return moves;
    }

    void pass() {
        std::swap(mine_, theirs_);
        x_to_move_ = !x_to_move_;
    }

    /// Plays a move, after a pass if one is forced, and returns the flipped discs. Returns none if
    /// the move is illegal; `objection` then says why.
    Squares play(int square) {
        if ((mine_ | theirs_) & only(square)) return 0;
        Squares flipped = trapped_by(square);
        if (flipped == 0) [[unlikely]] {
            if (legal_moves() != 0) return 0;
            pass();
            flipped = trapped_by(square);
            if (flipped == 0) return 0;
        }
        mine_ |= flipped | only(square);
        theirs_ &= ~flipped;
        pass();
        return flipped;
    }

    [[nodiscard]] std::string objection(int square) const {
        Game game = *this;
        if (game.legal_moves() == 0) game.pass();
        if (game.legal_moves() == 0) return "the game is over";
        if ((mine_ | theirs_) & only(square)) return "that square is taken";
        return tasks::text(game.mover(), " traps no disc there");
    }

private:
    [[nodiscard]] Squares trapped_by(int square) const {
        const auto all_if = [](bool condition) { return -static_cast<Squares>(condition); };
        Squares trapped = 0;
        for (const Squares ray : rays[square].rising) {
            const Squares stops = ray & ~theirs_;
            const Squares closer = stops & -stops & mine_;
            trapped |= ray & (closer - 1) & all_if(closer != 0);
        }
        for (const Squares ray : rays[square].falling) {
            const Squares closer = std::bit_floor((ray & ~theirs_) | 1) & ray & mine_;
            trapped |= ray & -(closer << 1);
        }
        return trapped;
    }

    Squares mine_ = only(square_at(4, 4)) | only(square_at(5, 5));
    Squares theirs_ = only(square_at(4, 5)) | only(square_at(5, 4));
    bool x_to_move_ = true;
};

/// Reads and plays a whole input, and returns the number of flips. After each move it calls
/// `observe(game, square, flipped, flips so far)`.
template <class Observer>
int replay(tasks::Reader& in, Observer observe, int most_moves = max_moves) {
    const int moves = in.integer("N", 0, most_moves);
    in.end_line();
    Game game;
    int played = 0;
    int flips = 0;
    in.records(moves, {{"R", 1, side}, {"S", 1, side}}, [&](int row, int column) {
        in.end_line();
        const int square = square_at(row, column);
        const Squares flipped = game.play(square);
        ++played;
        if (flipped == 0) {
            in.refuse(tasks::text("move ", played, " (", row, " ", column,
                                  ") is illegal: ", game.objection(square)));
        }
        flips += std::popcount(flipped);
        observe(game, square, flipped, flips);
    });
    return flips;
}

}  // namespace othello
