#include <algorithm>
#include <array>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/pictures.hpp"

namespace host {
namespace {

constexpr std::size_t page_width = 1000;
constexpr std::size_t spacing = 20;
constexpr std::size_t full_cell = 22;
constexpr std::size_t smallest_lettered_cell = 12;
constexpr std::size_t line_height = 17;
constexpr std::size_t letter_width = 8;
constexpr std::size_t caption_letters = 22;

constexpr std::string_view style = R"(<style>
text { font: 13px monospace; fill: #1f2328; }
.cell { font-size: .62px; font-weight: bold; text-anchor: middle; }
.r0 { color: #eef1f4; } .r1 { color: #24384f; } .r2 { color: #a9cbe8; }
.r3 { color: #f2a33c; } .r4 { color: #4cc790; }
rect { fill: currentColor; } path { stroke: currentColor; fill: none; }
.r1 text { fill: #fff; }
</style>
<rect width="100%" height="100%" style="fill:#fff"/>
)";

// The next two draw one role's cells, in units of one cell.

std::string lettered_cells(const Picture& picture, int role) {
    std::string svg;
    for (std::size_t row = 0; row < picture.rows; ++row) {
        for (std::size_t column = 0; column < picture.columns; ++column) {
            const tasks_cell cell = picture.at(row, column);
            if (cell.role != role) continue;
            svg += format(R"(<rect x="{}.04" y="{}.04" width=".92" height=".92" rx=".12"/>)",
                          column, row);
            if (role == TASKS_ROLE_EMPTY && (cell.symbol == '.' || cell.symbol == ' ')) continue;
            svg += format(R"(<text class="cell" x="{}.5" y="{}.72">{}</text>)", column, row,
                          escape_xml({&cell.symbol, 1}));
        }
    }
    return svg;
}

/// One stroke for each run of cells, and one path for each row: a browser cannot handle a million
/// elements.
std::string stroked_cells(const Picture& picture, int role) {
    if (role == TASKS_ROLE_EMPTY) {
        return format(R"(<rect width="{}" height="{}"/>)", picture.columns, picture.rows);
    }
    std::string svg;
    for (std::size_t row = 0; row < picture.rows; ++row) {
        std::string strokes;
        for (std::size_t column = 0, pen = 0; column < picture.columns; ++column) {
            const std::size_t start = column;
            while (column < picture.columns && picture.at(row, column).role == role) ++column;
            if (column == start) continue;
            strokes += format("m{} 0h{}", start - pen, column - start);
            pen = column;
        }
        if (!strokes.empty()) svg += format("<path d=\"M0 {}.5{}\"/>\n", row, strokes);
    }
    return svg;
}

std::string text_at(std::size_t x, std::size_t y, std::string_view text) {
    return format("<text x=\"{}\" y=\"{}\">{}</text>\n", x, y, escape_xml(text));
}

struct Figure {
    explicit Figure(const Picture& shown)
        : picture(&shown),
          cell(std::clamp<std::size_t>(page_width / std::max(shown.rows, shown.columns), 1,
                                       full_cell)),
          width(std::max(
              shown.columns * cell,
              std::min(display_width(printable(shown.caption)), caption_letters) * letter_width)),
          caption(wrap(printable(shown.caption), width / letter_width)) {}

    [[nodiscard]] std::string draw(std::size_t x, std::size_t y, std::size_t grid_y) const {
        std::string svg;
        for (const auto& line : caption) svg += text_at(x, y += line_height, line);
        const bool lettered = cell >= smallest_lettered_cell;
        svg += format("<g transform=\"translate({} {}) scale({})\"{}>\n", x, grid_y, cell,
                      lettered ? "" : R"( shape-rendering="crispEdges")");
        for (int role = TASKS_ROLE_EMPTY; role <= TASKS_ROLE_FOCUS; ++role) {
            const auto cells =
                lettered ? lettered_cells(*picture, role) : stroked_cells(*picture, role);
            if (!cells.empty()) svg += format("<g class=\"r{}\">{}</g>\n", role, cells);
        }
        return svg + "</g>\n";
    }

    const Picture* picture;
    std::size_t cell;
    std::size_t width;
    std::vector<std::string> caption;
};

/// Lays figures out like words on lines.
class Page {
public:
    void add(Figure figure) {
        if (shelf_width_ + figure.width > page_width) close_shelf();
        shelf_width_ += figure.width + spacing;
        shelf_.push_back(std::move(figure));
    }

    void add_line(std::string_view text, std::optional<int> swatch = std::nullopt) {
        close_shelf();
        bottom_ += line_height + 3;
        if (swatch) {
            body_ += format(R"(<rect class="r{}" x="{}" y="{}" width="13" height="13" rx="2"/>)",
                            *swatch, spacing, bottom_ - 11);
        }
        const std::size_t x = swatch ? 2 * spacing : spacing;
        body_ += text_at(x, bottom_, text);
        right_ = std::max(right_, x + display_width(printable(text)) * letter_width);
    }

    std::string finish() {
        close_shelf();
        return format(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 "
            "{0} {1}\">\n{2}{3}</svg>\n",
            right_ + spacing, bottom_ + spacing, style, body_);
    }

private:
    void close_shelf() {
        const std::size_t top = bottom_;
        std::size_t grid_y = top;
        for (const Figure& figure : shelf_) {
            grid_y = std::max(grid_y, top + figure.caption.size() * line_height + 7);
        }
        std::size_t x = spacing;
        for (const Figure& figure : shelf_) {
            body_ += figure.draw(x, top, grid_y);
            right_ = std::max(right_, x + figure.width);
            bottom_ = std::max(bottom_, grid_y + figure.picture->rows * figure.cell + spacing / 2);
            x += figure.width + spacing;
        }
        shelf_.clear();
        shelf_width_ = 0;
    }

    std::string body_;
    std::vector<Figure> shelf_;
    std::size_t shelf_width_ = 0;
    std::size_t right_ = 0;
    std::size_t bottom_ = spacing / 2;
};

}  // namespace

std::string to_svg(const Explanation& explanation) {
    Page page;
    for (const Picture& picture : explanation.pictures) page.add(Figure(picture));
    for (const int role : {TASKS_ROLE_FOCUS, TASKS_ROLE_MARKED}) {
        const auto meaning = meaning_of(explanation, role);
        if (!meaning.empty()) page.add_line(meaning, role);
    }
    std::string answer =
        explanation.answer.substr(0, explanation.answer.find_last_not_of('\n') + 1);
    std::ranges::replace(answer, '\n', ' ');
    if (!answer.empty()) page.add_line("Answer: " + shorten(answer, 100));
    return page.finish();
}

}  // namespace host
