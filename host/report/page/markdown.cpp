#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/page/pages.hpp"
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
    const bool has_notes =
        std::ranges::any_of(table.rows, [](const Row& row) { return !row.note.empty(); });
    const auto line_of = [&](std::vector<std::string> cells, const std::string& note) {
        cells.resize(table.columns.size());
        if (has_notes) cells.push_back(note);
        std::ranges::transform(cells, cells.begin(), escape_markdown);
        return format("| {} |\n", join(cells, " | "));
    };
    std::string text =
        format("## {}\n\n{}|", escape_markdown(table.title), line_of(table.titles(), "note"));
    for (const Column& column : table.columns) text += column.numeric ? "--:|" : "---|";
    text += has_notes ? "---|\n" : "\n";
    for (const Row& row : table.rows) {
        if (!row.heading.empty()) text += format("| **{}** |\n", escape_markdown(row.heading));
        text += line_of(row.cells, row.note);
    }
    for (const auto& note : table.notes) text += format("\n{}\n", escape_markdown(note));
    return text;
}

}  // namespace

std::string to_markdown(const Results& results, const Analysis& analysis) {
    std::string text;
    if (!analysis.totals.empty()) {
        text += markdown_of(solution_table(results, analysis.totals, 120)) + '\n';
        for (const Table& table : package_tables(analysis.totals)) {
            text += markdown_of(table) + '\n';
        }
        text += markdown_of(verdict_table(results, analysis.totals)) + '\n';
    }
    for (const auto& warning : analysis.warnings) text += format("> {}\n\n", warning);
    for (const Table& table :
         {ranking_table(analysis.rankings), time_table(analysis.timed_cases),
          change_table(analysis, Medium::page), growth_table(analysis.scalings)}) {
        if (!table.is_empty()) text += markdown_of(table) + '\n';
    }
    return text + markdown_of(run_table(results));
}

}  // namespace host
