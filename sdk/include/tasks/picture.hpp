// The captioned grids with which a plugin explains its answer.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "tasks/abi.h"

namespace tasks {

enum class Role : std::uint8_t {
    empty = TASKS_ROLE_EMPTY,
    primary = TASKS_ROLE_PRIMARY,
    secondary = TASKS_ROLE_SECONDARY,
    marked = TASKS_ROLE_MARKED,
    focus = TASKS_ROLE_FOCUS,
};

/// Starts with every cell empty. Rows and columns count from 0.
class Grid {
public:
    Grid(std::size_t rows, std::size_t columns)
        : rows_(rows), columns_(columns), cells_(rows * columns, {'.', TASKS_ROLE_EMPTY}) {}

    void set(std::size_t row, std::size_t column, char symbol, Role role) {
        if (row >= rows_ || column >= columns_) throw std::out_of_range("a cell is off its grid");
        cells_[row * columns_ + column] = {symbol, static_cast<std::uint8_t>(role)};
    }

private:
    friend class Pictures;
    std::size_t rows_;
    std::size_t columns_;
    std::vector<tasks_cell> cells_;
};

/// What the two roles that stand out mean in a picture.
struct Legend {
    const char* marked = nullptr;
    const char* focus = nullptr;
};

class Pictures {
public:
    explicit Pictures(const tasks_call& call) : call_(&call) {}

    void show(const std::string& caption, const Grid& grid, Legend legend = {}) {
        const tasks_picture picture{sizeof picture,     caption.c_str(), grid.rows_,  grid.columns_,
                                    grid.cells_.data(), legend.marked,   legend.focus};
        call_->show(call_, &picture);
    }

private:
    const tasks_call* call_;
};

}  // namespace tasks
