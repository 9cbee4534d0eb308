// Tables for a terminal.
#pragma once

#include "report/tables/table.hpp"

namespace host {

/// Draws rows in the columns that a table's rows need. No text is cut: after a cell that does not
/// fit, its row goes on in the next line.
class TextLayout {
public:
    TextLayout(const Table& table, std::size_t width, Palette paint);

    [[nodiscard]] std::string draw(const Row& row) const;
    [[nodiscard]] std::string line_of(const Words& cells, Colour colour = Colour::plain) const;

private:
    [[nodiscard]] std::size_t total() const;

    std::vector<Column> columns_;
    std::size_t coloured_column_;
    std::vector<std::size_t> widths_;
    std::size_t gap_ = Table::usual_gap;
    std::size_t indent_;
    std::size_t width_;
    Palette paint_;
};

std::string to_text(const Table& table, std::size_t width, const Palette& paint);

/// Escapes the text, wraps it to `width`, and indents each line.
std::string paragraph(std::string_view text, std::size_t indent, std::size_t width);

}  // namespace host
