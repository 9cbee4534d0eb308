// Checking and making inputs. Both turn on the promise that a piece is connected.
#include <algorithm>
#include <array>
#include <string>

#include "puzzle.hpp"

namespace puzzle {
namespace {

struct Cell {
    int row;
    int column;
};

/// A grid that grows outward from one cell, and keeps the cells that touch what has grown.
class Growth {
public:
    Growth(int side, Cell start) : side_(side) { reach(start); }

    [[nodiscard]] std::size_t choices() const { return frontier_.size(); }

    Cell take(std::size_t choice) {
        const Cell cell = frontier_[choice];
        frontier_[choice] = frontier_.back();
        frontier_.pop_back();
        return cell;
    }

    void spread_from(Cell cell) {
        reach({cell.row - 1, cell.column});
        reach({cell.row + 1, cell.column});
        reach({cell.row, cell.column - 1});
        reach({cell.row, cell.column + 1});
    }

    [[nodiscard]] bool reached(Cell cell) const { return reached_[cell.row][cell.column]; }

private:
    void reach(Cell cell) {
        if (cell.row < 0 || cell.row >= side_ || cell.column < 0 || cell.column >= side_) return;
        if (!std::exchange(reached_[cell.row][cell.column], true)) frontier_.push_back(cell);
    }

    int side_;
    std::array<std::array<bool, max_side>, max_side> reached_{};
    std::vector<Cell> frontier_;
};

void validate_piece(const tasks::Reader& in, std::string_view name, const Rows& rows) {
    const int side = static_cast<int>(rows.size());
    std::vector<Cell> squares;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (rows[row][column] == square) squares.push_back({row, column});
        }
    }
    if (squares.empty()) in.refuse_at(in.offset_of(rows[0]), tasks::text(name, " has no square"));

    Growth growth(side, squares.front());
    while (growth.choices() > 0) {
        const Cell cell = growth.take(0);
        if (rows[cell.row][cell.column] == square) growth.spread_from(cell);
    }
    for (const Cell cell : squares) {
        if (growth.reached(cell)) continue;
        in.refuse_at(in.offset_of(rows[cell.row]) + cell.column,
                     tasks::text(name, " must be connected, but this square is cut off"));
    }
}

std::vector<std::string> grow_piece(tasks::Random& random, int side, int fewest, int most) {
    const int squares = random.integer(fewest, most);
    const int start = random.integer(0, side * side - 1);
    std::vector<std::string> rows(side, std::string(side, '.'));
    Growth growth(side, {start / side, start % side});
    for (int placed = 0; placed < squares; ++placed) {
        const Cell cell = growth.take(random.integer(0, growth.choices() - 1));
        rows[cell.row][cell.column] = square;
        growth.spread_from(cell);
    }
    return rows;
}

}  // namespace

void validate(tasks::Reader& in, std::string_view group) {
    const Input input = read_input(in, group == "small" ? 4 : max_side);
    validate_piece(in, "A", input.a);
    validate_piece(in, "B", input.b);
}

void generate(tasks::Random& random, int side, tasks::Writer& out) {
    out.line(side);
    out.lines(grow_piece(random, side, 1, side * side));
    out.lines(grow_piece(random, side, 1, side * side));
}

void generate_mirrored(tasks::Random& random, int side, tasks::Writer& out) {
    // A piece that is very small or very large is often its own mirror image.
    auto piece = grow_piece(random, side, (side * side + 2) / 3, (2 * side * side + 2) / 3);
    out.line(side);
    out.lines(piece);
    std::ranges::reverse(piece);
    out.lines(piece);
}

void generate_dense(tasks::Random& random, int side, tasks::Writer& out) {
    const int fewest = side * side - side + 1;
    out.line(side);
    out.lines(grow_piece(random, side, fewest, side * side));
    out.lines(grow_piece(random, side, fewest, side * side));
}

}  // namespace puzzle
