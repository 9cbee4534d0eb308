// A plugin's pictures, as plain data.
#pragma once

#include <tasks/abi.h>

#include <string>
#include <vector>

namespace host {

struct Picture {
    std::string caption;
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<tasks_cell> cells;
    std::string marked_means;
    std::string focus_means;

    [[nodiscard]] tasks_cell at(std::size_t row, std::size_t column) const {
        return cells[row * columns + column];
    }
};

struct Explanation {
    std::vector<Picture> pictures;
    std::string answer;
};

}  // namespace host
