#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "model/merge.hpp"
#include "report/page/pages.hpp"
#include "report/tables/marks.hpp"
#include "report/tables/solutions.hpp"
#include "report/tables/timings.hpp"
#include "report/tables/verdicts.hpp"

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

std::string markdown_of(const Table& table) {
    return format("## {}\n\n{}", escape_markdown(table.title), to_markdown(table));
}

}  // namespace

std::string to_markdown(const Table& table) {
    Table escaped{"", table.columns};
    if (std::ranges::any_of(table.rows, [](const Row& row) { return !row.note.empty(); })) {
        escaped.columns.push_back({"note"});
    }
    for (Column& column : escaped.columns) column.title = escape_markdown(column.title);
    for (Row row : table.rows) {
        row.cells.resize(table.columns.size());
        row.cells.resize(escaped.columns.size(), row.note);
        std::ranges::transform(row.cells, row.cells.begin(), escape_markdown);
        escaped.rows.push_back(std::move(row));
    }
    // The columns line up, so that it reads well as plain text too. A long cell sticks out.
    constexpr std::size_t widest = 50;
    auto widths = escaped.widths();
    for (auto& width : widths) width = std::min(width, widest);
    const auto line_of = [&](Words cells) {
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const std::size_t room = widths[i] - std::min(widths[i], display_width(cells[i]));
            cells[i].insert(escaped.columns[i].numeric ? 0 : cells[i].size(), room, ' ');
        }
        return format("| {} |\n", join(cells, " | "));
    };
    std::string text = line_of(escaped.titles()) + '|';
    for (std::size_t i = 0; i < widths.size(); ++i) {
        text += std::string(widths[i] + 1, '-') + (escaped.columns[i].numeric ? ":|" : "-|");
    }
    text += '\n';
    for (const Row& row : escaped.rows) {
        if (!row.heading.empty()) text += format("| **{}** |\n", escape_markdown(row.heading));
        text += line_of(row.cells);
    }
    for (const auto& note : table.notes) text += format("\n{}\n", escape_markdown(note));
    return text;
}

std::string to_markdown(const Results& results, const Analysis& analysis) {
    std::string text;
    for (const auto& gap : find_gaps(results)) {
        text += format("> These results are incomplete: {}\n\n", gap);
    }
    if (analysis.changed_marks) {
        text += markdown_of(changed_marks_table(*analysis.changed_marks)) + '\n';
    }
    if (!analysis.marks.empty()) {
        text += markdown_of(class_table(results, analysis.marks)) + '\n';
    } else if (!analysis.totals.empty()) {
        text += markdown_of(solution_table(results, analysis.totals, 120)) + '\n';
        for (const Table& table : package_tables(analysis.totals)) {
            text += markdown_of(table) + '\n';
        }
        text += markdown_of(verdict_table(results, analysis.totals)) + '\n';
    }
    for (const auto& warning : analysis.warnings) text += format("> {}\n\n", warning);
    for (const Table& table :
         {problem_table(analysis.problem_times), ranking_table(analysis.rankings),
          time_table(analysis.timed_cases), change_table(analysis, Medium::page),
          growth_table(analysis.scalings)}) {
        if (!table.is_empty()) text += markdown_of(table) + '\n';
    }
    return text + markdown_of(run_table(results));
}

}  // namespace host
