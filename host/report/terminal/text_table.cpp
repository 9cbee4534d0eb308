#include "report/terminal/text_table.hpp"

#include <algorithm>
#include <numeric>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/terminal/evidence_text.hpp"

namespace host {

/// Where room is short, the gaps give way first, and then the widest column of text.
TextLayout::TextLayout(const Table& table, std::size_t width, Palette paint)
    : columns_(table.columns),
      coloured_column_(table.coloured_column),
      widths_(table.widths()),
      indent_(table.indent()),
      width_(width),
      paint_(paint) {
    constexpr std::size_t narrowest = 11;
    std::size_t widest_text = 0;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (!columns_[i].numeric && widths_[i] > widths_[widest_text]) widest_text = i;
    }
    if (total() > width) gap_ = 1;
    if (std::size_t& flexible = widths_[widest_text]; total() > width && flexible > narrowest) {
        flexible -= std::min(total() - width, flexible - narrowest);
    }
}

std::size_t TextLayout::total() const {
    return std::accumulate(widths_.begin(), widths_.end(), indent_ + gap_ * (widths_.size() - 1));
}

std::string TextLayout::line_of(const Words& cells, Colour colour) const {
    std::string line(indent_, ' ');
    for (std::size_t i = 0, end = indent_; i < cells.size(); ++i, end += gap_) {
        const auto cell = printable(cells[i]);
        const std::size_t used = display_width(cell);
        const std::string padding(widths_[i] - std::min(used, widths_[i]), ' ');
        const std::string painted = paint_(i == coloured_column_ ? colour : Colour::plain, cell);
        line += columns_[i].numeric ? padding + painted : painted + padding;
        end += widths_[i];
        if (used > widths_[i] && i + 1 < cells.size()) line += format("\n{:{}}", "", end);
        line.append(gap_, ' ');
    }
    return line.erase(line.find_last_not_of(' ') + 1);
}

std::string TextLayout::draw(const Row& row) const {
    std::string text;
    if (!row.heading.empty()) text = paint_(Colour::bold, printable(row.heading)) + '\n';
    text += line_of(row.cells, row.colour) + '\n';
    if (!row.note.empty()) text += paragraph(row.note, indent_ + 2, width_);
    for (const auto& line : row.quoted) {
        text += format("{:{}}{}\n", "", indent_ + 2, printable_lines(line));
    }
    if (!row.evidence) return text;
    text += to_text(*row.evidence, indent_ + 2, width_, paint_);
    return row.evidence->hint.empty()
               ? text
               : text + paragraph("hint: " + row.evidence->hint, indent_ + 2, width_);
}

std::string to_text(const Table& table, std::size_t width, const Palette& paint) {
    const TextLayout layout(table, width, paint);
    std::string text;
    if (!table.rows.empty()) text = paint(Colour::dim, layout.line_of(table.titles())) + '\n';
    for (const Row& row : table.rows) text += layout.draw(row);
    if (!table.notes.empty() && !text.empty()) text += '\n';
    for (const auto& note : table.notes) text += paragraph(note, 0, width);
    return text;
}

std::string paragraph(std::string_view text, std::size_t indent, std::size_t width) {
    std::string result;
    for (const auto& line : wrap(printable(text), width - std::min(indent, width / 2))) {
        result += format("{:{}}{}\n", "", indent, line);
    }
    return result;
}

}  // namespace host
