// The mark sheet: a row for each solution, and a column for each group.
#include <algorithm>

#include "report/csv_cells.hpp"
#include "report/forms.hpp"
#include "report/solutions.hpp"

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
        // What could not be judged has no mark, which is not a mark of 0.
        const auto score_cell = [](Verdict verdict, double score) {
            return verdict == Verdict::error ? "" : format_score(score);
        };
        csv += format("\n{},{},{},{},{},{},{}", text_cell(result.problem), text_cell(total.label),
                      name_of(result.verdict), score_cell(result.verdict, result.score),
                      format_score(result.max_score), total.accepted(), total.rows.size());
        for (const auto& name : groups) {
            const auto group = std::ranges::find(result.groups, name, &GroupResult::name);
            csv += ',' +
                   (group == result.groups.end() ? "" : score_cell(group->verdict, group->score));
        }
    }
    return with_byte_order_mark(csv + '\n');
}

}  // namespace host
