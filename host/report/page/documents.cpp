// The two forms that are meant to be read whole: Markdown and HTML.
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/forms.hpp"
#include "report/page/plots.hpp"
#include "report/page/solutions_page.hpp"
#include "report/tables/package_tables.hpp"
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

std::string section(std::string_view title, std::string_view note, const Words& figures) {
    constexpr std::size_t most_unfolded = 8;
    if (figures.empty()) return "";
    const std::string body = format("<p class=\"note\">{}</p>\n<div class=\"plots\">\n{}</div>\n",
                                    note, join(figures, ""));
    if (figures.size() <= most_unfolded) return format("<h2>{}</h2>\n{}", title, body);
    return folded_html(title, count_of(figures.size(), "plot"), body);
}

/// The conclusions first, and the rows behind them last.
std::string benchmark_html(const Analysis& analysis) {
    std::string html;
    for (const auto& warning : analysis.warnings) {
        html += format("<p class=\"warning\">{}</p>\n", escape_xml(warning));
    }
    if (!analysis.rankings.empty()) html += to_html(ranking_table(analysis.rankings));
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
        if (!table.is_empty()) html += to_short_html(table);
    }
    return html;
}

}  // namespace

std::string to_markdown(const Results& results, const Analysis& analysis) {
    std::string text;
    if (!analysis.totals.empty()) {
        text += to_markdown(solution_table(results, analysis.totals, 120)) + '\n';
        for (const Table& table : package_tables(analysis.totals)) {
            text += to_markdown(table) + '\n';
        }
        text += to_markdown(verdict_table(results, analysis.totals)) + '\n';
    }
    for (const auto& warning : analysis.warnings) text += format("> {}\n\n", warning);
    for (const Table& table :
         {ranking_table(analysis.rankings), time_table(analysis.timed_cases),
          change_table(analysis, Medium::page), growth_table(analysis.scalings)}) {
        if (!table.is_empty()) text += to_markdown(table) + '\n';
    }
    return text + to_markdown(run_table(results));
}

std::string to_html(const Results& results, const Analysis& analysis) {
    std::string page(page_head);
    if (!analysis.totals.empty()) {
        page += solutions_to_html(results, analysis.totals);
        for (const Table& table : package_tables(analysis.totals)) page += to_html(table);
        if (const Table failures = first_failures(analysis.totals); !failures.rows.empty()) {
            page += to_html(failures);
        }
    }
    return page + benchmark_html(analysis) + to_html(run_table(results)) + "</html>\n";
}

}  // namespace host
