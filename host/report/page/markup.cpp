#include "report/page/markup.hpp"

#include "report/page/style.hpp"

namespace host {
namespace {

std::string escaped_lines(std::string_view text) {
    Words lines;
    for (const auto line : split(text, '\n')) {
        lines.push_back(escape_xml(replace_all(std::string(line), "\t", "    ")));
    }
    return join(lines, "\n");
}

std::string excerpt_html(std::string_view title, const Excerpt& excerpt) {
    const std::string whole = excerpt.before + excerpt.marked + excerpt.after;
    const auto shown = static_cast<std::size_t>(std::ranges::count(whole, '\n'));
    const std::size_t last =
        std::min(excerpt.first_line + shown - (whole.ends_with('\n') ? 1 : 0), excerpt.lines);
    const std::string extent =
        excerpt.lines == 0 ? "nothing"
        : excerpt.first_line == 1 && last == excerpt.lines
            ? ""
            : format("lines {} to {} of {}", excerpt.first_line, last, with_commas(excerpt.lines));
    // A browser drops the first line end of a pre.
    return format(
        "<figure><figcaption>{} <span "
        "class=\"note\">{}</span></figcaption><pre>\n{}{}{}</pre></figure>",
        title, extent, escaped_lines(excerpt.before),
        excerpt.marked.empty() ? "" : format("<mark>{}</mark>", escaped_lines(excerpt.marked)),
        escaped_lines(excerpt.after));
}

}  // namespace

std::string whole_page(std::string_view title, std::string_view body) {
    return format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
<h1>{0}</h1>
{2}</html>
)",
                  escape_xml(title), page_style, body);
}

std::string paragraph_html(std::string_view kind, std::string_view text) {
    return text.empty() ? "" : format("<p class=\"{}\">{}</p>\n", kind, escape_xml(text));
}

std::string table_html(const Table& table) {
    const auto cells_of = [&](std::vector<std::string> cells, std::string_view tag) {
        cells.resize(table.columns.size());
        std::string html;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            html += format("<{0}{1} data-title=\"{2}\">{3}</{0}>", tag,
                           table.columns[i].numeric ? " class=\"number\"" : "",
                           escape_xml(table.columns[i].title),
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
    for (const auto& note : table.notes) html += paragraph_html("note", note);
    return html;
}

std::string failure_html(std::string_view detail, const Words& quoted, const Evidence* evidence) {
    std::string html = paragraph_html("", detail);
    if (evidence) {
        html += "<div class=\"texts\">";
        for (const auto& [title, member] : excerpts_of_evidence) {
            if (const auto& excerpt = evidence->*member) html += excerpt_html(title, *excerpt);
        }
        html += "</div>\n";
    }
    return quoted.empty() ? html
                          : format("{}<pre>{}</pre>\n", html, escaped_lines(join(quoted, "\n")));
}

}  // namespace host
