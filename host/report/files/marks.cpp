// The mark sheet: a row for each solution, and a column for each group.
#include <algorithm>
#include <cmath>

#include "report/files/csv_cells.hpp"
#include "report/forms.hpp"
#include "report/tables/solutions.hpp"

namespace host {

std::string to_marks(const Results& /*results*/, const Analysis& analysis) {
    Words groups;
    for (const Total& total : analysis.totals) {
        for (const GroupResult& group : total.result.groups) {
            if (std::ranges::count(groups, group.name) == 0) groups.push_back(group.name);
        }
    }
    std::string csv = "problem,solver,verdict,score,max_score,accepted,cases";
    for (const auto& name : groups) csv += ',' + text_cell(name);
    for (const Total& total : analysis.totals) {
        const SolutionResult& result = total.result;
        const auto score_cell = [&](const GroupResult& group) {
            const bool has_mark = total.is_whole && group.verdict != Verdict::error &&
                                  group.verdict != Verdict::unchecked;
            return has_mark ? format_score(group.score) : "";
        };
        csv += format("\n{},{},{},{},{},{},{}", text_cell(result.problem), text_cell(total.label),
                      name_of(result.verdict), total.has_mark() ? format_score(result.score) : "",
                      std::isfinite(result.max_score) ? format_score(result.max_score) : "",
                      total.accepted(), total.rows.size());
        for (const auto& name : groups) {
            const auto group = std::ranges::find(result.groups, name, &GroupResult::name);
            csv += ',' + (group == result.groups.end() ? "" : score_cell(*group));
        }
    }
    if (needs_byte_order_mark(csv)) csv.insert(0, byte_order_mark);
    return csv + '\n';
}

}  // namespace host
