#include <algorithm>

#include "model/merge.hpp"
#include "report/page/markup.hpp"
#include "report/page/pages.hpp"
#include "report/page/plots.hpp"
#include "report/page/verdicts_html.hpp"
#include "report/tables/marks.hpp"
#include "report/tables/solutions.hpp"
#include "report/tables/timings.hpp"

namespace host {
namespace {

constexpr std::size_t longest_open_section = 8;

std::string html_of(const Table& table) {
    return format("<h2>{}</h2>\n{}", escape_xml(table.title), table_html(table));
}

/// A section that a click on its title opens. The `summary` goes beside the title.
std::string folded_html(std::string_view title, std::string_view summary, std::string_view body) {
    return format(
        "<details><summary><h2>{}</h2> <span class=\"note\">{}</span></summary>\n{}</details>\n",
        escape_xml(title), summary, body);
}

/// Folded if it is long.
std::string short_html_of(const Table& table) {
    if (table.rows.size() <= longest_open_section) return html_of(table);
    std::string summary = count_of(table.rows.size(), "row");
    if (const auto failed = std::ranges::count(table.rows, Colour::red, &Row::colour)) {
        summary += format(", <span class=\"bad\">{} failed</span>", failed);
    }
    return folded_html(table.title, summary, table_html(table));
}

std::string section(std::string_view title, std::string_view note, const Words& figures) {
    if (figures.empty()) return "";
    const std::string body = format("<p class=\"note\">{}</p>\n<div class=\"plots\">\n{}</div>\n",
                                    note, join(figures, ""));
    if (figures.size() <= longest_open_section) return format("<h2>{}</h2>\n{}", title, body);
    return folded_html(title, count_of(figures.size(), "plot"), body);
}

/// The conclusions first, and the rows behind them last.
std::string benchmark_html(const Results& results, const Analysis& analysis) {
    std::string html;
    const Legend legend(results);
    if (!analysis.problem_times.empty()) html += html_of(problem_table(analysis.problem_times));
    if (!analysis.rankings.empty()) html += html_of(ranking_table(analysis.rankings));
    html += section("Case by case",
                    "A dot is one case: a solution's time, divided by the fastest on that case. A "
                    "bar is the median.",
                    ranking_plots(analysis.rankings, legend));
    const bool has_fit = std::ranges::any_of(
        analysis.scalings, [](const Scaling& each) { return each.growth.has_value(); });
    html += section("Scaling",
                    format("Median time against size. Both axes are logarithmic.{}",
                           has_fit ? " A dashed line is the fit." : ""),
                    scaling_plots(analysis.scalings, legend));
    html +=
        section("Distributions", "A dot is one run and a bar is the median, on a logarithmic axis.",
                distribution_plots(analysis.timed_cases, legend));
    for (const Table& table :
         {growth_table(analysis.scalings), change_table(analysis, Medium::page),
          time_table(analysis.timed_cases)}) {
        if (!table.is_empty()) html += short_html_of(table);
    }
    return html;
}

std::string title_of_page(const Results& results, const Analysis& analysis) {
    constexpr std::size_t most_named = 3;
    Words problems;
    for (const Result& row : results.rows) {
        if (!row.problem.empty() && std::ranges::count(problems, row.problem) == 0) {
            problems.push_back(row.problem);
        }
    }
    const std::string kind = !analysis.marks.empty()   ? "Marks"
                             : analysis.totals.empty() ? "Times"
                                                       : "Verdicts";
    if (problems.empty()) {
        return format("{} of {}", kind,
                      results.runs.empty() ? "no run" : results.runs.front().started.substr(0, 10));
    }
    return format(
        "{} on {}", kind,
        problems.size() > most_named ? count_of(problems.size(), "problem") : join(problems, ", "));
}

}  // namespace

std::string to_html(const Results& results, const Analysis& analysis) {
    std::string body;
    for (const auto& gap : find_gaps(results)) {
        body += paragraph_html("warning", "These results are incomplete: " + gap);
    }
    for (const auto& warning : analysis.warnings) body += paragraph_html("warning", warning);
    if (!analysis.totals.empty()) {
        body += paragraph_html(
            "", analysis.marks.empty() ? sum_up(results) : count_marked(analysis.marks));
        if (analysis.changed_marks) body += html_of(changed_marks_table(*analysis.changed_marks));
        body += verdicts_html(results, analysis);
    }
    if (analysis.marks.empty()) {
        for (const Table& table : package_tables(analysis.totals)) body += html_of(table);
        if (const Table failures = first_failures(analysis.totals); !failures.rows.empty()) {
            body += html_of(failures);
        }
    }
    return whole_page(title_of_page(results, analysis),
                      body + benchmark_html(results, analysis) + html_of(run_table(results)));
}

}  // namespace host
