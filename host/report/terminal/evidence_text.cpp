#include "report/terminal/evidence_text.hpp"

#include <algorithm>
#include <span>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

constexpr std::size_t block_gap = 4;

/// Its colours take no room on the screen, so its width is kept beside it.
struct PaintedLine {
    std::string text;
    std::size_t width = 0;
};

struct TextBlock {
    std::vector<PaintedLine> lines;
    std::size_t width = 0;

    void add(std::string painted, std::size_t cells) {
        lines.push_back({std::move(painted), cells});
        width = std::max(width, cells);
    }
};

std::string fit_start(const std::string& line, std::size_t room) {
    if (display_width(line) <= room) return line;
    std::size_t bytes = line.size();
    while (bytes > 0 && display_width(shorten(line, bytes - 1)) > room) --bytes;
    return bytes > 0 ? shorten(line, bytes - 1) : "";
}

std::string fit_end(std::string line, std::size_t room) {
    if (display_width(line) <= room) return line;
    while (!line.empty() &&
           (display_width(line) + 3 > room || count_characters(line.substr(0, 1)) == 0)) {
        line.erase(0, 1);
    }
    return "..." + line;
}

Words lines_of(const std::string& text) {
    const std::string spaced = replace_all(text, "\t", " ");
    const auto lines = split(spaced, '\n');
    return {lines.begin(), lines.end()};
}

TextBlock draw_block(const std::string& title, const Excerpt& excerpt, std::size_t width,
                     const Palette& paint) {
    const std::size_t room = std::max<std::size_t>(width, 16) - 2;
    TextBlock block;
    const auto add = [&](const std::string& line, Colour colour = Colour::plain) {
        const std::string fitted = fit_start(line, room);
        block.add("  " + paint(colour, fitted), 2 + display_width(fitted));
    };
    block.add(paint(Colour::bold, title), display_width(title));
    if (excerpt.lines == 0) {
        add("(nothing)", Colour::dim);
        return block;
    }
    if (excerpt.first_line > 1) {
        add(format("({} above)", count_of(excerpt.first_line - 1, "line")), Colour::dim);
    }
    const Words before = lines_of(excerpt.before);
    std::size_t shown = before.size() - 1;
    for (const auto& line : std::span(before).first(shown)) add(line);
    if (!excerpt.marked.empty()) {
        const Words after = lines_of(excerpt.after);
        const std::string marked = fit_start(excerpt.marked, room / 2);
        const std::size_t marks = display_width(marked);
        const std::string lead = fit_end(
            before.back(), room - marks - std::min<std::size_t>(display_width(after[0]), 12));
        const std::size_t column = display_width(lead);
        const std::string tail = fit_start(after[0], room - std::min(room, column + marks));
        block.add(format("  {}{}{}", lead, paint(Colour::red, marked), tail),
                  2 + column + marks + display_width(tail));
        add(std::string(column, ' ') + std::string(marks, '^'), Colour::red);
        for (std::size_t i = 1; i + 1 < after.size(); ++i) add(after[i]);
        shown += std::max<std::size_t>(after.size() - 1, 1);
    }
    if (const std::size_t reached = excerpt.first_line - 1 + shown; reached < excerpt.lines) {
        add(format("({})", count_of(excerpt.lines - reached, "more line")), Colour::dim);
    }
    return block;
}

std::string blocks_in_a_row(std::span<const TextBlock> blocks, std::size_t indent) {
    std::string text;
    for (std::size_t row = 0;; ++row) {
        std::string line(indent, ' ');
        bool has_more = false;
        for (const TextBlock& block : blocks) {
            const PaintedLine part = row < block.lines.size() ? block.lines[row] : PaintedLine();
            line += part.text + std::string(block.width - part.width + block_gap, ' ');
            has_more = has_more || row < block.lines.size();
        }
        if (!has_more) return text;
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
}

std::size_t width_of(std::span<const TextBlock> blocks) {
    std::size_t width = 0;
    for (const TextBlock& block : blocks) width += (width > 0 ? block_gap : 0) + block.width;
    return width;
}

}  // namespace

std::string to_text(const Evidence& evidence, std::size_t indent, std::size_t width,
                    const Palette& paint) {
    const std::size_t room = width - std::min(indent, width);
    std::vector<TextBlock> blocks;
    for (const auto& [title, member] : excerpts_of_evidence) {
        if (const auto& excerpt = evidence.*member) {
            blocks.push_back(draw_block(title, *excerpt, room, paint));
        }
    }
    std::string text;
    // The answer and the output stay together for as long as they can.
    for (std::span<const TextBlock> rest(blocks); !rest.empty();) {
        const std::size_t count = width_of(rest) <= room ? rest.size() : 1;
        text += blocks_in_a_row(rest.first(count), indent);
        rest = rest.subspan(count);
    }
    return text;
}

std::string to_text(const std::string& title, const Excerpt& excerpt, std::size_t width,
                    const Palette& paint) {
    const TextBlock block = draw_block(title, excerpt, width, paint);
    return blocks_in_a_row({&block, 1}, 0);
}

}  // namespace host
