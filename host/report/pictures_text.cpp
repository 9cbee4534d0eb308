#include <algorithm>
#include <array>
#include <span>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/pictures.hpp"
#include "report/terminal/text_table.hpp"

namespace host {
namespace {

constexpr std::size_t cell_width = 3;
constexpr std::size_t gutter = 3;
constexpr std::size_t most_rows = 40;
constexpr std::size_t narrowest_caption = 22;

std::string draw_cell(tasks_cell cell, const Palette& paint) {
    constexpr std::array colours{Colour::dim, Colour::cyan, Colour::magenta, Colour::yellow,
                                 Colour::green};
    constexpr std::array brackets{"  ", "  ", "  ", "()", "[]"};
    return paint(colours.at(cell.role),
                 std::string{brackets.at(cell.role)[0], cell.symbol, brackets.at(cell.role)[1]});
}

struct Panel {
    std::size_t width;
    std::vector<std::string> caption;  ///< each line is padded to the width
    std::vector<std::string> grid;
};

/// Where to start so that a window shows something, in a large picture that is mostly empty.
std::pair<std::size_t, std::size_t> window_corner(const Picture& picture, std::size_t rows,
                                                  std::size_t columns) {
    const auto first = std::ranges::find_if(
        picture.cells, [](tasks_cell cell) { return cell.role != TASKS_ROLE_EMPTY; });
    const auto index =
        first == picture.cells.end() ? 0 : static_cast<std::size_t>(first - picture.cells.begin());
    const auto start = [](std::size_t wanted, std::size_t shown, std::size_t all) {
        return std::min(wanted - std::min(wanted, shown / 2), all - shown);
    };
    return {start(index / picture.columns, rows, picture.rows),
            start(index % picture.columns, columns, picture.columns)};
}

Panel make_panel(const Picture& picture, std::size_t room, const Palette& paint) {
    const std::size_t rows = std::min(picture.rows, most_rows);
    const std::size_t columns = std::min(picture.columns, room / cell_width);
    const auto [top, left] = window_corner(picture, rows, columns);
    std::string caption = printable(picture.caption);
    if (rows < picture.rows || columns < picture.columns) {
        caption += format(" (only a part: rows {} to {}, columns {} to {}; --svg shows all)",
                          top + 1, top + rows, left + 1, left + columns);
    }
    Panel panel{std::max(columns * cell_width, std::min(display_width(caption), narrowest_caption)),
                {},
                {}};
    const auto lines = wrap(caption, panel.width);
    for (const auto& line : lines) panel.width = std::max(panel.width, display_width(line));
    for (const auto& line : lines) {
        panel.caption.push_back(paint(Colour::bold, line) +
                                std::string(panel.width - display_width(line), ' '));
    }
    for (std::size_t row = top; row < top + rows; ++row) {
        std::string& line = panel.grid.emplace_back();
        for (std::size_t column = left; column < left + columns; ++column) {
            line += draw_cell(picture.at(row, column), paint);
        }
        line.append(panel.width - columns * cell_width, ' ');
    }
    return panel;
}

std::string side_by_side(std::span<const Panel> panels, std::vector<std::string> Panel::* part) {
    std::string text;
    for (std::size_t index = 0;; ++index) {
        std::string line;
        bool any = false;
        for (const Panel& panel : panels) {
            const bool has_line = index < (panel.*part).size();
            line += has_line ? (panel.*part)[index] : std::string(panel.width, ' ');
            line.append(gutter, ' ');
            any = any || has_line;
        }
        if (!any) return text;
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
}

}  // namespace

std::string meaning_of(const Explanation& explanation, int role) {
    for (const Picture& picture : explanation.pictures) {
        const auto& meaning = role == TASKS_ROLE_FOCUS ? picture.focus_means : picture.marked_means;
        if (!meaning.empty()) return meaning;
    }
    return "";
}

std::string to_text(const Explanation& explanation, std::size_t width, const Palette& paint) {
    std::string text;
    std::vector<Panel> shelf;
    std::size_t used = 0;
    const auto clear_shelf = [&] {
        text += side_by_side(shelf, &Panel::caption) + side_by_side(shelf, &Panel::grid) + '\n';
        shelf.clear();
        used = 0;
    };
    for (const Picture& picture : explanation.pictures) {
        Panel panel = make_panel(picture, std::max(width, cell_width), paint);
        if (!shelf.empty() && used + panel.width > width) clear_shelf();
        used += panel.width + gutter;
        shelf.push_back(std::move(panel));
    }
    if (!shelf.empty()) clear_shelf();
    for (const std::uint8_t role : {TASKS_ROLE_FOCUS, TASKS_ROLE_MARKED}) {
        const auto meaning = meaning_of(explanation, role);
        if (meaning.empty()) continue;
        text += draw_cell({' ', role}, paint) +
                paragraph(meaning, cell_width + 1, width).substr(cell_width);
    }
    if (explanation.answer.empty()) return text;
    const bool one_line = explanation.answer.find('\n') >= explanation.answer.size() - 1;
    return text + (one_line ? excerpt(explanation.answer, 1, "Answer: ")
                            : "Answer:\n" + excerpt(explanation.answer, most_rows, "  "));
}

}  // namespace host
