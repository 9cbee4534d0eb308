#include <algorithm>
#include <array>
#include <cstdlib>

#include "fit.hpp"

namespace puzzle {
namespace {

using tasks::Role;

constexpr std::array turn_names{"not turned", "turned a quarter clockwise", "turned half way round",
                                "turned a quarter anticlockwise"};

void paint(tasks::Grid& grid, Piece piece, int top, int left, char symbol, Role role) {
    for (int row = 0; row < max_side; ++row) {
        for (int column = 0; column < max_side; ++column) {
            if (piece & bit_at(row, column)) grid.set(top + row, left + column, symbol, role);
        }
    }
}

}  // namespace

void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out) {
    const Input input = read_input(in);
    const Fit fit = best_fit(input);

    tasks::Grid a(input.side, input.side);
    paint(a, to_piece(input.a), 0, 0, 'A', Role::primary);
    pictures.show("A", a);

    tasks::Grid b(input.side, input.side);
    paint(b, to_piece(input.b), 0, 0, 'B', Role::secondary);
    pictures.show("B", b);

    tasks::Grid both(input.side + std::abs(fit.down), input.side + std::abs(fit.right));
    const int top = std::max(0, -fit.down);
    const int left = std::max(0, -fit.right);
    paint(both, to_piece(input.a), top, left, 'A', Role::marked);
    paint(both, to_piece(input.b, fit.turns), top + fit.down, left + fit.right, 'B',
          Role::secondary);
    paint(both, fit.hidden, top, left, 'B', Role::focus);
    pictures.show(tasks::text("B on A, ", turn_names[fit.turns]), both,
                  {.marked = "a square of A that stays visible", .focus = "B hides a square of A"});
    out.line(fit.visible);
}

}  // namespace puzzle
