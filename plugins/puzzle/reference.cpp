// The statement, literally: for each turn and shift of B, count what shows of A. O(n^4).
#include <algorithm>
#include <string>

#include "puzzle.hpp"

namespace puzzle {
namespace {

using Grid = std::vector<std::string>;

Grid turned(const Grid& grid) {
    Grid result = grid;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid.size(); ++column) {
            result[column][grid.size() - 1 - row] = grid[row][column];
        }
    }
    return result;
}

bool has_square(const Grid& grid, int row, int column) {
    const int side = static_cast<int>(grid.size());
    return row >= 0 && row < side && column >= 0 && column < side && grid[row][column] == square;
}

int count_visible(const Grid& a, const Grid& b, int down, int right) {
    const int side = static_cast<int>(a.size());
    int visible = 0;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (a[row][column] == square && !has_square(b, row - down, column - right)) ++visible;
        }
    }
    return visible;
}

}  // namespace

void solve_reference(tasks::Reader& in, tasks::Writer& out) {
    const Input input = read_input(in);
    const Grid a(input.a.begin(), input.a.end());
    Grid b(input.b.begin(), input.b.end());
    int fewest = input.side * input.side;
    for (int turn = 0; turn < 4; ++turn) {
        for (int down = 1 - input.side; down < input.side; ++down) {
            for (int right = 1 - input.side; right < input.side; ++right) {
                fewest = std::min(fewest, count_visible(a, b, down, right));
            }
        }
        b = turned(b);
    }
    out.line(fewest);
}

}  // namespace puzzle
