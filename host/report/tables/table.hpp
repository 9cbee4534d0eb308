// A table, apart from how it is drawn. It holds raw text, which each form escapes in its own way.
#pragma once

#include <string>
#include <vector>

#include "base/system/terminal.hpp"
#include "base/types.hpp"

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
};

struct Table {
    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows{};
    std::vector<std::string> notes{};
    std::size_t coloured_column = 0;

    [[nodiscard]] Words titles() const;
    [[nodiscard]] bool is_empty() const { return rows.empty() && notes.empty(); }
};

std::string to_markdown(const Table& table);
std::string to_html(const Table& table);

/// A section that a click on its title opens. The `summary` goes beside the title.
std::string folded_html(std::string_view title, std::string_view summary, std::string_view body);

/// Folded if it is long.
std::string to_short_html(const Table& table);

/// For HTML, SVG and JUnit.
std::string escape_xml(std::string_view text);

}  // namespace host
