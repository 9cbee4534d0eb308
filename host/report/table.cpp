#include "report/table.hpp"

#include <algorithm>
#include <numeric>

#include "base/format.hpp"
#include "base/text.hpp"

namespace host {
namespace {

struct Spacing {
    std::vector<std::size_t> widths;
    std::size_t gap = 2;

    [[nodiscard]] std::size_t total() const {
        return std::accumulate(widths.begin(), widths.end(), gap * (widths.size() - 1));
    }
};

/// Where room is short, the gaps give way first, and then the widest column of text.
Spacing space_out(const Table& table, std::size_t room) {
    constexpr std::size_t narrowest = 11;
    Spacing result;
    auto& widths = result.widths;
    std::size_t widest_text = 0;
    for (const Column& column : table.columns) {
        const std::size_t index = widths.size();
        widths.push_back(display_width(column.title));
        for (const Row& row : table.rows) {
            if (index < row.cells.size()) {
                widths[index] = std::max(widths[index], display_width(printable(row.cells[index])));
            }
        }
        if (!column.numeric && widths[index] > widths[widest_text]) widest_text = index;
    }
    if (result.total() > room) result.gap = 1;
    if (std::size_t& flexible = widths[widest_text];
        result.total() > room && flexible > narrowest) {
        flexible -= std::min(result.total() - room, flexible - narrowest);
    }
    return result;
}

std::string escape_markdown(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (c == '<' || c == '>' || c == '&') {
            escaped += escape_xml({&c, 1});
            continue;
        }
        if (std::string_view("\\`*_[]|~#!$").find(c) != std::string::npos) escaped += '\\';
        escaped += c;
    }
    return escaped;
}

std::vector<std::string> titles_of(const Table& table) {
    std::vector<std::string> titles(table.columns.size());
    std::ranges::transform(table.columns, titles.begin(), &Column::title);
    return titles;
}

}  // namespace

std::string paragraph(std::string_view text, std::size_t indent, std::size_t width) {
    std::string result;
    for (const auto& line : wrap(printable(text), width - std::min(indent, width / 2))) {
        result += format("{:{}}{}\n", "", indent, line);
    }
    return result;
}

std::string to_text(const Table& table, std::size_t width, const Palette& paint) {
    const bool grouped = !table.rows.empty() && !table.rows.front().heading.empty();
    const std::size_t indent = grouped ? 2 : 0;
    const Spacing layout = space_out(table, width - indent);
    const auto line_of = [&](const std::vector<std::string>& cells) {
        std::string line(indent, ' ');
        for (std::size_t i = 0, end = indent; i < cells.size(); ++i, end += layout.gap) {
            const auto cell = printable(cells[i]);
            const std::size_t room = layout.widths[i];
            end += room;
            line += table.columns[i].numeric ? format("{:>{}}", cell, room)
                                             : format("{:<{}}", cell, room);
            if (display_width(cell) > room && i + 1 < cells.size()) {
                line += format("\n{:{}}", "", end);
            }
            line.append(layout.gap, ' ');
        }
        return line.erase(line.find_last_not_of(' ') + 1);
    };

    std::string text =
        table.rows.empty() ? "" : paint(Colour::dim, line_of(titles_of(table))) + '\n';
    for (const Row& row : table.rows) {
        if (!row.heading.empty()) {
            text += paint(Colour::bold, printable(row.heading)) + '\n';
        }
        text += paint(row.colour, line_of(row.cells)) + '\n';
        if (!row.note.empty()) text += paragraph(row.note, indent + 2, width);
    }
    if (!table.notes.empty() && !text.empty()) text += '\n';
    for (const auto& note : table.notes) text += paragraph(note, 0, width);
    return text;
}

std::string to_markdown(const Table& table) {
    const bool has_notes =
        std::ranges::any_of(table.rows, [](const Row& row) { return !row.note.empty(); });
    const auto line_of = [&](std::vector<std::string> cells, const std::string& note) {
        cells.resize(table.columns.size());
        if (has_notes) cells.push_back(note);
        std::ranges::transform(cells, cells.begin(), escape_markdown);
        return format("| {} |\n", join(cells, " | "));
    };
    std::string text = format("## {}\n\n{}|", table.title, line_of(titles_of(table), "note"));
    for (const Column& column : table.columns) text += column.numeric ? "--:|" : "---|";
    text += has_notes ? "---|\n" : "\n";
    for (const Row& row : table.rows) {
        if (!row.heading.empty()) text += format("| **{}** |\n", escape_markdown(row.heading));
        text += line_of(row.cells, row.note);
    }
    for (const auto& note : table.notes) text += format("\n{}\n", escape_markdown(note));
    return text;
}

std::string to_html(const Table& table) {
    const auto cells_of = [&](std::vector<std::string> cells, std::string_view tag) {
        cells.resize(table.columns.size());
        std::string html;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            html +=
                format("<{0}{1}>{2}</{0}>", tag,
                       table.columns[i].numeric ? " class=\"number\"" : "", escape_xml(cells[i]));
        }
        return html;
    };
    const auto spanning = [&](std::string_view kind, const std::string& text) {
        if (text.empty()) return std::string();
        return format("<tr class=\"{}\"><td colspan=\"{}\">{}</td></tr>\n", kind,
                      table.columns.size(), escape_xml(text));
    };
    std::string html = format("<h2>{}</h2>\n<div class=\"scroll\"><table>\n<tr>{}</tr>\n",
                              table.title, cells_of(titles_of(table), "th"));
    for (const Row& row : table.rows) {
        html += spanning("heading", row.heading);
        html += format("<tr{}>{}</tr>\n", row.colour == Colour::red ? " class=\"bad\"" : "",
                       cells_of(row.cells, "td"));
        html += spanning("note", row.note);
    }
    html += "</table></div>\n";
    for (const auto& note : table.notes) {
        html += format("<p class=\"note\">{}</p>\n", escape_xml(note));
    }
    return html;
}

std::string escape_xml(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        escaped += c == '<'   ? "&lt;"
                   : c == '>' ? "&gt;"
                   : c == '&' ? "&amp;"
                   : c == '"' ? "&quot;"
                              : std::string(1, c);
    }
    return escaped;
}

}  // namespace host
