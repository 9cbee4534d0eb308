#include "report/page/solutions_page.hpp"

#include "report/tables/solutions.hpp"
#include "report/tables/verdicts.hpp"

namespace host {
namespace {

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

}  // namespace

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
        table.rows[i].cells[strip_column] = format(R"(<div class="strip">{}</div>)", strip);
    }
    return to_html(table) + details;
}

}  // namespace host
