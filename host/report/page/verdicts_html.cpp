#include "report/page/verdicts_html.hpp"

#include <limits>

#include "report/page/markup.hpp"
#include "report/tables/marks.hpp"
#include "report/tables/solutions.hpp"
#include "report/tables/verdicts.hpp"

namespace host {
namespace {

std::string_view style_of(const Judgement& judgement) {
    if (judgement.accepted()) return "good";
    if (judgement.verdict == Verdict::skipped) return "idle";
    return judgement.score > 0 || judgement.verdict == Verdict::unchecked ? "part" : "fail";
}

/// A mark is a button, and its case a popover. So with no script, Escape closes it and the focus
/// returns. Tab stops only at a solution's first failure, and each failure leads to the next.
class CasePanels {
public:
    explicit CasePanels(const Results& results) : first_row_(results.rows.data()) {}

    std::string button(const Total& total, const Result& row, std::string_view style,
                       std::string_view text) {
        const std::string heading = heading_of(total.result.problem, total.label);
        const Judgement& judgement = row.judgement;
        const Row drawn = verdict_row(row, "");
        Words facts = drawn.cells;
        if (!row.groups.empty()) facts.push_back("in " + join(row.groups, ", "));
        html += format(
            R"(<div popover role="dialog" id="c{0}"><button popovertarget="c{0}" popovertargetaction="hide">close</button>)",
            &row - first_row_);
        if (const Result* const next =
                std::exchange(later_failure_, row.failed() ? &row : later_failure_)) {
            html +=
                format(R"(<button popovertarget="c{}">next failure</button>)", next - first_row_);
        }
        html += format(
            "<b>{}</b>{}{}</div>\n", escape_xml(heading), paragraph_html("", join(facts, " · ")),
            failure_html(judgement.detail.empty() ? judgement.message.str() : judgement.detail,
                         drawn.quoted, drawn.evidence));
        return format(R"(<button class="{}" popovertarget="c{}" title="{}"{}>{}</button>)", style,
                      &row - first_row_,
                      escape_xml(format("{} on {}", name_of(judgement.verdict), row.case_name)),
                      &row == total.first_failure() ? "" : R"( tabindex="-1")", text);
    }

    /// From the last case back, so that each knows the next failure.
    std::string strip(const Total& total) {
        Words buttons(total.rows.size());
        for (std::size_t i = buttons.size(); i-- > 0;) {
            const Result& row = *total.rows[i];
            buttons[i] =
                button(total, row, style_of(row.judgement), std::string(1, mark_of(row.judgement)));
        }
        later_failure_ = nullptr;
        return format(R"(<div class="strip">{}</div>)", join(buttons, ""));
    }

    /// Opens the first failure, if there is one.
    std::string mark(const Total& total, const std::string& score) {
        const Result* const failure = total.first_failure();
        if (!failure) return score;
        std::string opener = button(total, *failure,
                                    total.result.score > 0 ? "part"
                                    : total.has_mark()     ? "fail"
                                                           : "idle",
                                    score);
        later_failure_ = nullptr;
        return opener;
    }

    std::string html;

private:
    const Result* first_row_;
    const Result* later_failure_ = nullptr;
};

std::string share_of_limit(const Total& total) {
    const auto& margin = total.result.margin;
    const double cpu_s = total.peak_usage().cpu_s;
    if (!margin || cpu_s == 0) return "";
    return format("{}{:.0f}%", cpu_s >= margin->stopped_at_s ? "over " : "",
                  100 * std::min(cpu_s, margin->stopped_at_s) / margin->limit_s);
}

Table solutions_with_strips(const Results& results, const std::vector<Total>& totals,
                            CasePanels& panels) {
    Table table = solution_table(results, totals, std::numeric_limits<std::uint32_t>::max());
    table.columns[strip_column].is_markup = true;
    constexpr std::ptrdiff_t limit_column = strip_column + 2;
    const bool has_limits = !results.graded.empty();
    if (has_limits) table.columns.insert(table.columns.begin() + limit_column, {"of limit", true});
    for (std::size_t i = 0; i < totals.size(); ++i) {
        Words& cells = table.rows[i].cells;
        if (const std::string& start = totals[i].result.start_file; !start.empty()) {
            cells.front() += format(" ({})", start);
        }
        cells[strip_column] = panels.strip(totals[i]);
        if (has_limits && std::ssize(cells) >= limit_column) {
            cells.insert(cells.begin() + limit_column, share_of_limit(totals[i]));
        }
    }
    return table;
}

Table class_with_buttons(const Results& results, const std::vector<StudentsMarks>& sheet,
                         CasePanels& panels) {
    Table table = class_table(results, sheet);
    for (std::size_t i = 0; i < sheet.size(); ++i) {
        for (std::size_t column = first_mark_column; const Mark& mark : sheet[i].marks) {
            table.columns[column].is_markup = true;
            std::string& cell = table.rows[i].cells[column++];
            if (mark.total) cell = panels.mark(*mark.total, cell);
        }
    }
    return table;
}

}  // namespace

std::string verdicts_html(const Results& results, const Analysis& analysis) {
    CasePanels panels(results);
    const bool is_class = !analysis.marks.empty();
    const Table table = is_class ? class_with_buttons(results, analysis.marks, panels)
                                 : solutions_with_strips(results, analysis.totals, panels);
    const auto* const advice =
        is_class ? "Choose a coloured mark to see its first failure."
                 : "Choose a coloured mark to see its case. Tab goes to each first failure.";
    return format("<h2>{}</h2>\n{}{}{}", table.title, paragraph_html("note", advice),
                  table_html(table), panels.html);
}

}  // namespace host
