#include "game.hpp"

namespace othello {
namespace {

tasks::Grid draw_board(const Game& game, Squares placed, Squares flipped) {
    using tasks::Role;
    tasks::Grid grid(side, side);
    for (const char player : {'X', 'O'}) {
        for (int square = 0; square < side * side; ++square) {
            if (!(game.discs(player) & only(square))) continue;
            Role role = player == 'X' ? Role::primary : Role::secondary;
            if (flipped & only(square)) role = Role::marked;
            if (placed & only(square)) role = Role::focus;
            grid.set(row_of(square) - 1, column_of(square) - 1, player, role);
        }
    }
    return grid;
}

}  // namespace

void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out) {
    pictures.show("Start", draw_board(Game(), 0, 0));
    int move = 0;
    char due = 'X';
    out.line(replay(in, [&](const Game& game, int square, Squares flipped, int flips) {
        const char player = game.discs('X') & only(square) ? 'X' : 'O';
        const auto pass = player == due ? "" : tasks::text(due, " passes; ");
        pictures.show(
            tasks::text(++move, ". ", pass, player, " at ", row_of(square), " ", column_of(square),
                        " flips ", std::popcount(flipped), ", total ", flips),
            draw_board(game, only(square), flipped),
            {.marked = "flipped", .focus = "the new disc"});
        due = game.mover();
    }));
}

}  // namespace othello
