#include "report/tables/table.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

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

std::string body_html(const Table& table) {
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
    std::string html =
        format("<div class=\"scroll\"><table>\n<tr>{}</tr>\n", cells_of(table.titles(), "th"));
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
    return format("<h2>{}</h2>\n{}", table.title, body_html(table));
}

std::string folded_html(std::string_view title, std::string_view summary, std::string_view body) {
    return format(
        "<details><summary><h2>{}</h2> <span class=\"note\">{}</span></summary>\n{}</details>\n",
        title, summary, body);
}

std::string to_short_html(const Table& table) {
    constexpr std::size_t most_unfolded = 8;
    if (table.rows.size() <= most_unfolded) return to_html(table);
    std::string summary = count_of(table.rows.size(), "row");
    if (const auto failed = std::ranges::count(table.rows, Colour::red, &Row::colour)) {
        summary += format(", <span class=\"bad\">{} failed</span>", failed);
    }
    return folded_html(table.title, summary, body_html(table));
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
