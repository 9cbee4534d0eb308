// A table, apart from how it is drawn. It holds raw text, which each form escapes in its own way.
#pragma once

#include <string>
#include <vector>

#include "base/terminal.hpp"

namespace host {

struct Column {
    std::string title;
    bool numeric = false;
};

struct Row {
    std::string heading{};  ///< starts a group above this row
    std::vector<std::string> cells{};
    std::string note{};  ///< goes under this row
    Colour colour = Colour::plain;
};

struct Table {
    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows{};
    std::vector<std::string> notes{};
};

/// No text is cut: after a cell that does not fit, its row goes on in the next line.
std::string to_text(const Table& table, std::size_t width, const Palette& paint);

/// Escapes the text, wraps it to `width`, and indents each line.
std::string paragraph(std::string_view text, std::size_t indent, std::size_t width);

std::string to_markdown(const Table& table);
std::string to_html(const Table& table);

/// For HTML, SVG and JUnit.
std::string escape_xml(std::string_view text);

}  // namespace host
