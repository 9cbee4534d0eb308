// A table, apart from how it is drawn. It holds raw text, which each form escapes in its own way.
#pragma once

#include <string>
#include <vector>

#include "base/system/terminal.hpp"
#include "base/types.hpp"
#include "model/evidence.hpp"

namespace host {

struct Column {
    std::string title;
    bool numeric = false;
    bool is_markup = false;  ///< its cells are HTML already
};

struct Row {
    std::string heading{};  ///< starts a group above this row
    std::vector<std::string> cells{};
    std::string note{};             ///< goes under this row
    Colour colour = Colour::plain;  ///< of its cell in the table's coloured column
    Words quoted{};                 ///< lines of a program's own, shown in a terminal
    const Evidence* evidence = nullptr;
};

struct Table {
    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows{};
    std::vector<std::string> notes{};
    std::size_t coloured_column = 0;

    [[nodiscard]] Words titles() const;
    [[nodiscard]] bool is_empty() const { return rows.empty() && notes.empty(); }

    // These are measured in the characters of a terminal.
    static constexpr std::size_t usual_gap = 2;
    [[nodiscard]] std::size_t indent() const {
        return rows.empty() || rows[0].heading.empty() ? 0 : 2;
    }
    [[nodiscard]] std::vector<std::size_t> widths() const;
    /// What the table takes if it has room.
    [[nodiscard]] std::size_t natural_width() const;
};

}  // namespace host
