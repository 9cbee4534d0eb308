#include "report/table.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"

namespace host {
namespace {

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

}  // namespace

Words Table::titles() const {
    Words titles(columns.size());
    std::ranges::transform(columns, titles.begin(), &Column::title);
    return titles;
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
    std::string text = format("## {}\n\n{}|", table.title, line_of(table.titles(), "note"));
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
            html += format("<{0}{1}>{2}</{0}>", tag,
                           table.columns[i].numeric ? " class=\"number\"" : "",
                           table.columns[i].is_markup ? cells[i] : escape_xml(cells[i]));
        }
        return html;
    };
    const auto spanning = [&](std::string_view kind, const std::string& text) {
        if (text.empty()) return std::string();
        return format("<tr class=\"{}\"><td colspan=\"{}\">{}</td></tr>\n", kind,
                      table.columns.size(), escape_xml(text));
    };
    std::string html = format("<h2>{}</h2>\n<div class=\"scroll\"><table>\n<tr>{}</tr>\n",
                              table.title, cells_of(table.titles(), "th"));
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
