// An item is a cell. Above each bug is why no smaller input fails.
#include <algorithm>
#include <numeric>

#include "catalogue.hpp"

namespace bugs {
namespace {

struct Grid {
    Number rows;
    Number columns;
    std::string cells;  ///< row after row; '#' is a wall
};

Grid read_grid(std::istream& in) {
    Grid grid{read_number(in), read_number(in), ""};
    for (Number row = 0; row < grid.rows; ++row) grid.cells += read_word(in);
    return grid;
}

void generate_grid(tasks::Random& random, int size, tasks::Writer& out) {
    const int rows = random.integer(1, size);
    const int columns = random.integer(1, size);
    out.line(rows, columns);
    for (int row = 0; row < rows; ++row) out.line(random.word(columns, "..#"));
}

Number count_cells(std::istream& in) { return std::ssize(read_grid(in).cells); }

/// Notes the steps from `start` to each free cell that it reaches, where `steps` still has -1.
void flood(const Grid& grid, Number start, Numbers& steps, std::string_view bug) {
    const bool wraps = bug == "rooms-wrap-around";
    const bool goes_back = bug != "maze-never-back";
    const Number width =
        bug == "rooms-rows-for-columns" ? std::min(grid.rows, grid.columns) : grid.columns;
    Numbers queue;
    const auto visit = [&](Number cell, Number count) {
        if (cell < 0 || cell >= std::ssize(steps)) return;
        if (grid.cells[cell] == '#' || steps[cell] >= 0) return;
        steps[cell] = count;
        queue.push_back(cell);
    };
    visit(start, 0);
    for (std::size_t done = 0; done < queue.size();) {
        const Number cell = queue[done++];
        const Number column = cell % grid.columns;
        const Number count = steps[cell] + 1;
        visit(cell + grid.columns, count);
        if (wraps || column + 1 < width) visit(cell + 1, count);
        if (!goes_back) continue;
        visit(cell - grid.columns, count);
        if (wraps || column > 0) visit(cell - 1, count);
    }
}

/// For the references: lowers each free cell to a free neighbour's value plus `cost`, until done.
void relax(const Grid& grid, Numbers& value, Number cost) {
    const auto join = [&](Number a, Number b) {
        if (grid.cells[a] == '#' || grid.cells[b] == '#') return;
        value[a] = std::min(value[a], value[b] + cost);
        value[b] = std::min(value[b], value[a] + cost);
    };
    for (Numbers before; before != value;) {
        before = value;
        for (Number cell = 0; cell < std::ssize(value); ++cell) {
            if (cell % grid.columns > 0) join(cell, cell - 1);
            if (cell >= grid.columns) join(cell, cell - grid.columns);
        }
    }
}

// How many separate free areas there are.

Numbers rooms(std::istream& in, std::string_view bug) {
    const Grid grid = read_grid(in);
    Numbers steps(grid.cells.size(), -1);
    for (Number cell = 0; cell < std::ssize(steps); ++cell) flood(grid, cell, steps, bug);
    return {std::ranges::count(steps, 0)};
}

Numbers rooms_reference(std::istream& in) {
    const Grid grid = read_grid(in);
    Numbers first(grid.cells.size());
    std::iota(first.begin(), first.end(), 0);
    relax(grid, first, 0);
    Number count = 0;
    for (Number cell = 0; cell < std::ssize(first); ++cell) {
        count += grid.cells[cell] != '#' && first[cell] == cell;
    }
    return {count};
}

// The fewest steps from the first cell to the last, or -1.

Numbers maze(std::istream& in, std::string_view bug) {
    Grid grid = read_grid(in);
    if (bug == "maze-walled-start") grid.cells[0] = '.';
    Numbers steps(grid.cells.size(), -1);
    flood(grid, 0, steps, bug);
    return {steps.back()};
}

Numbers maze_reference(std::istream& in) {
    const Grid grid = read_grid(in);
    Numbers steps(grid.cells.size(), billion);
    if (grid.cells[0] != '#') steps[0] = 0;
    relax(grid, steps, 1);
    return {steps.back() == billion ? -1 : steps.back()};
}

}  // namespace

Problems grid_problems() {
    const Format grid{"grid", generate_grid, 1, 500, count_cells};
    return {
        {"rooms",
         grid,
         rooms,
         rooms_reference,
         30,
         {
             // It takes more columns than rows.
             {"rooms-rows-for-columns", "1 2\n..\n"},
             // In one row nothing wraps, and in one column it wraps to a true neighbour.
             {"rooms-wrap-around", "2 2\n#.\n.#\n"},
         }},
        {"maze",
         grid,
         maze,
         maze_reference,
         30,
         {
             {"maze-walled-start", "1 1\n#\n"},
             // No grid of up to nine cells fails, by trying them all.
             {"maze-never-back", "2 5\n.#...\n...#.\n"},
         }},
    };
}

}  // namespace bugs
