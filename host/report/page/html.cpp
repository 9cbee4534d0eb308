#include <algorithm>
#include <limits>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/page/pages.hpp"
#include "report/page/plots.hpp"
#include "report/tables/solutions.hpp"
#include "report/tables/timings.hpp"
#include "report/tables/verdicts.hpp"

namespace host {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>tasks results</title>
<style>
:root { color-scheme: light dark; --paper: #fff; --ink: #1f2328; --faint: #59636e; --rule: #d8dee4;
  --bad: #c62828; --s0: #0072b2; --s1: #d55e00; --s2: #00875f; --s3: #a64d8a; --s4: #8a6d00; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #e3e8ee; --faint: #9aa4b0; --rule: #343b44; --bad: #ff7b72;
    --s0: #56b4e9; --s1: #f0954a; --s2: #3fcf9f; --s3: #e08fc4; --s4: #e3cb4f; } }
body { background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
  max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.5rem; }
details { margin-top: 2.5rem; }
summary { cursor: pointer; }
summary h2 { display: inline; margin: 0 .5rem 0 .2rem; }
.warning { border-left: 3px solid var(--s4); padding-left: .8rem; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .6rem; text-align: left; }
th { color: var(--faint); font-weight: normal; }
.number { text-align: right; white-space: nowrap; }
.heading td { border-top: 1px solid var(--rule); font-weight: 600; padding: .5rem 0 .15rem; }
.note { color: var(--faint); font-size: 90%; margin: .3rem 0; }
tr.note td { padding-left: 1.6rem; }
.bad { color: var(--bad); }
.strip { display: flex; flex-wrap: wrap; gap: 1px; }
.strip a { flex: 1 0 4px; max-width: .9rem; min-width: 0; overflow: hidden; font: 9px/1.1rem monospace;
  text-align: center; text-decoration: none; color: #fff; }
.strip a:hover, .strip a:focus { outline: 2px solid var(--ink); }
.good { background: #2e8b57; } .fail { background: #c62828; } .part { background: #b26a00; } .idle { background: #7a838c; }
td:has(.strip) { width: 60%; } tr:has(.strip) td:first-child { min-width: 9rem; }
aside { display: none; }
aside:target { display: block; position: fixed; inset: auto 0 0; max-height: 40vh; overflow: auto;
  padding: .8rem 2rem; background: var(--paper); border-top: 2px solid var(--faint); }
aside a { float: right; color: var(--faint); }
aside p, aside pre { margin: .2rem 0; white-space: pre-wrap; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26rem, 100%), 1fr)); gap: 1.5rem; }
figure { margin: 0; }
figcaption { font-weight: 600; overflow-wrap: anywhere; }
svg { width: 100%; font-size: 11px; }
svg text { fill: currentColor; }
svg .axis { color: var(--faint); }
svg .axis line { stroke: var(--rule); }
</style>
<h1>tasks results</h1>
)";

constexpr std::size_t longest_open_section = 8;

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

std::string html_of(const Table& table) {
    return format("<h2>{}</h2>\n{}", escape_xml(table.title), body_html(table));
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
    return folded_html(table.title, summary, body_html(table));
}

std::string_view style_of(const Judgement& judgement) {
    if (judgement.accepted()) return "good";
    if (judgement.verdict == Verdict::skipped) return "idle";
    return judgement.score > 0 || judgement.verdict == Verdict::unchecked ? "part" : "fail";
}

std::string detail_of(const Result& row, const std::string& solution, std::size_t id) {
    const Judgement& judgement = row.judgement;
    const Row drawn = verdict_row(row, "");
    Words facts = drawn.cells;
    if (!row.groups.empty()) facts.push_back("in " + join(row.groups, ", "));
    std::string html = format(R"(<aside id="c{}"><a href="#none">close</a><b>{}</b><p>{}</p>)", id,
                              escape_xml(solution), escape_xml(join(facts, " · ")));
    const std::string& said = judgement.detail.empty() ? judgement.message.str() : judgement.detail;
    if (!said.empty()) html += format("<p>{}</p>", escape_xml(said));
    for (const auto& line : drawn.quoted) html += format("<pre>{}</pre>", escape_xml(line));
    return html + "</aside>\n";
}

/// Each mark is a link that opens its case's detail, with no script.
std::string solutions_to_html(const Results& results, const std::vector<Total>& totals) {
    Table table = solution_table(results, totals, std::numeric_limits<std::uint32_t>::max());
    table.columns[strip_column].is_markup = true;
    std::string details;
    std::size_t id = 0;
    for (std::size_t i = 0; i < totals.size(); ++i) {
        const std::string solution = heading_of(totals[i].result.problem, totals[i].label);
        std::string strip;
        for (const Result* row : totals[i].rows) {
            strip +=
                format(R"(<a class="{}" href="#c{}" title="{}">{}</a>)", style_of(row->judgement),
                       ++id, escape_xml(row->case_name), mark_of(row->judgement));
            details += detail_of(*row, solution, id);
        }
        if (const std::string& start = totals[i].result.start_file; !start.empty()) {
            table.rows[i].cells.front() += format(" ({})", start);
        }
        table.rows[i].cells[strip_column] = format(R"(<div class="strip">{}</div>)", strip);
    }
    return html_of(table) + details;
}

std::string section(std::string_view title, std::string_view note, const Words& figures) {
    if (figures.empty()) return "";
    const std::string body = format("<p class=\"note\">{}</p>\n<div class=\"plots\">\n{}</div>\n",
                                    note, join(figures, ""));
    if (figures.size() <= longest_open_section) return format("<h2>{}</h2>\n{}", title, body);
    return folded_html(title, count_of(figures.size(), "plot"), body);
}

/// The conclusions first, and the rows behind them last.
std::string benchmark_html(const Analysis& analysis) {
    std::string html;
    for (const auto& warning : analysis.warnings) {
        html += format("<p class=\"warning\">{}</p>\n", escape_xml(warning));
    }
    if (!analysis.problem_times.empty()) html += html_of(problem_table(analysis.problem_times));
    if (!analysis.rankings.empty()) html += html_of(ranking_table(analysis.rankings));
    html += section("Case by case",
                    "A dot is one case: a solution's time, divided by the fastest on that case. A "
                    "bar is the median.",
                    ranking_plots(analysis.rankings));
    html += section(
        "Scaling",
        "Median time against size. Both axes are logarithmic, and a dashed line is the fit.",
        scaling_plots(analysis.scalings));
    html +=
        section("Distributions", "A dot is one run and a bar is the median, on a logarithmic axis.",
                distribution_plots(analysis.timed_cases));
    for (const Table& table :
         {growth_table(analysis.scalings), change_table(analysis, Medium::page),
          time_table(analysis.timed_cases)}) {
        if (!table.is_empty()) html += short_html_of(table);
    }
    return html;
}

}  // namespace

std::string to_html(const Results& results, const Analysis& analysis) {
    std::string page(page_head);
    if (!analysis.totals.empty()) {
        page += solutions_to_html(results, analysis.totals);
        for (const Table& table : package_tables(analysis.totals)) page += html_of(table);
        if (const Table failures = first_failures(analysis.totals); !failures.rows.empty()) {
            page += html_of(failures);
        }
    }
    return page + benchmark_html(analysis) + html_of(run_table(results)) + "</html>\n";
}

}  // namespace host
