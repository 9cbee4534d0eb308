// The statement, literally: a board of characters, walked square by square.
#include <algorithm>
#include <array>

#include "othello.hpp"

namespace othello {
namespace {

constexpr char empty = '\0';

constexpr char opponent(char player) { return player == 'X' ? 'O' : 'X'; }

class Board {
public:
    Board() {
        cells_[4][4] = cells_[5][5] = 'X';
        cells_[4][5] = cells_[5][4] = 'O';
    }

    [[nodiscard]] bool is_taken(int row, int column) const { return cells_[row][column] != empty; }

    [[nodiscard]] bool is_legal(char player, int row, int column) const {
        if (is_taken(row, column)) return false;
        return std::ranges::any_of(directions, [&](Direction direction) {
            return count_trapped(player, row, column, direction) > 0;
        });
    }

    [[nodiscard]] bool can_move(char player) const {
        for (int row = 1; row <= side; ++row) {
            for (int column = 1; column <= side; ++column) {
                if (is_legal(player, row, column)) return true;
            }
        }
        return false;
    }

    /// Returns the number of discs flipped.
    int play(char player, int row, int column) {
        int flips = 0;
        for (const auto direction : directions) {
            const int trapped = count_trapped(player, row, column, direction);
            for (int step = 1; step <= trapped; ++step) {
                cells_[row + step * direction.down][column + step * direction.right] = player;
            }
            flips += trapped;
        }
        cells_[row][column] = player;
        return flips;
    }

private:
    struct Direction {
        int down;
        int right;
    };
    static constexpr std::array<Direction, 8> directions{
        {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

    [[nodiscard]] int count_trapped(char player, int row, int column, Direction direction) const {
        for (int passed = 0;; ++passed) {
            row += direction.down;
            column += direction.right;
            if (cells_[row][column] == player) return passed;
            if (cells_[row][column] == empty) return 0;
        }
    }

    // A border of empty squares ends every walk.
    std::array<std::array<char, side + 2>, side + 2> cells_{};
};

}  // namespace

void solve_reference(tasks::Reader& in, tasks::Writer& out) {
    const int moves = in.integer("N", 0, max_moves);
    Board board;
    char player = 'X';
    int flips = 0;
    for (int move = 1; move <= moves; ++move) {
        const auto start = in.next_offset();
        const int row = in.integer("R", 1, side);
        const int column = in.integer("S", 1, side);
        const auto refuse = [&](const auto&... why) {
            in.refuse_at(start, tasks::text("move ", move, " (", row, " ", column,
                                            ") is illegal: ", why...));
        };
        if (!board.can_move(player)) {
            player = opponent(player);
            if (!board.can_move(player)) refuse("the game is over");
        }
        if (board.is_taken(row, column)) refuse("that square is taken");
        if (!board.is_legal(player, row, column)) refuse(player, " traps no disc there");
        flips += board.play(player, row, column);
        player = opponent(player);
    }
    out.line(flips);
}

}  // namespace othello
