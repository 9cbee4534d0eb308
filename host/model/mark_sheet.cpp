#include "model/mark_sheet.hpp"

#include <algorithm>

#include "base/files/file_kinds.hpp"

namespace host {
namespace {

/// By whose it is, and then by problem.
using MarksByName = std::map<std::pair<std::string, std::string>, std::optional<double>>;

std::optional<double> mark_in(const Total& total) {
    return total.has_mark() ? std::optional(total.result.score) : std::nullopt;
}

std::string why_unmarked(const Total* total) {
    if (total && total->is_whole) {
        for (const Result* row : total->rows) {
            const Judgement& judgement = row->judgement;
            if (judgement.verdict == Verdict::unchecked) {
                return format("{} has no answer file", file_name_of(row->case_name));
            }
        }
        if (const Result* const failure = total->first_failure()) return failure->judgement.detail;
    }
    return total && !total->result.detail.empty() ? total->result.detail
                                                  : "it was not judged in full";
}

MarksByName marks_by_name(const Results& results) {
    MarksByName marks;
    for (const Total& total : totals_of(results)) {
        marks[{total.result.solver, total.result.problem}] = mark_in(total);
    }
    for (const Run& run : results.runs) {
        for (const Student& student : run.roster.students) {
            for (const auto& problem : student.unsent) marks[{student.label, problem}] = 0;
        }
    }
    return marks;
}

/// `of_problem` is the row of a problem that could not be loaded, if there is one.
void add_mark(StudentsMarks& row, const std::string& problem, const Total* total,
              const Total* of_problem) {
    const bool is_unsent = std::ranges::count(row.student->unsent, problem) > 0;
    const std::optional<double> score = is_unsent ? 0 : total ? mark_in(*total) : std::nullopt;
    row.marks.push_back({problem, score, total});
    row.sum = row.sum && score ? std::optional(tidy_score(*row.sum + *score)) : std::nullopt;
    const std::string subject = problem.empty() ? "" : problem + ": ";
    if (is_unsent || !score) {
        row.notes.push_back(subject +
                            (is_unsent ? "not sent" : why_unmarked(total ? total : of_problem)));
    }
}

}  // namespace

std::vector<StudentsMarks> mark_sheet(const Results& results, const std::vector<Total>& totals) {
    const auto has_class = [](const Run& run) { return !run.roster.students.empty(); };
    const auto first = std::ranges::find_if(results.runs, has_class);
    if (first == results.runs.end()) return {};
    const std::string batch =
        results.batch_of(static_cast<std::size_t>(first - results.runs.begin()));
    for (std::size_t run = 0; run < results.runs.size(); ++run) {
        if (results.batch_of(run) != batch) {
            throw Error("a class's results add up only with the other shards of that run");
        }
    }
    std::map<std::pair<std::string_view, std::string_view>, const Total*> judged;
    for (const Total& total : totals) judged[{total.result.solver, total.result.problem}] = &total;
    std::vector<StudentsMarks> sheet;
    for (const Student& student : first->roster.students) {
        StudentsMarks& row =
            sheet.emplace_back(StudentsMarks{.student = &student, .notes = student.notes});
        for (const auto& problem : first->roster.problems) {
            add_mark(row, problem, judged[{student.label, problem}], judged[{"", problem}]);
        }
    }
    return sheet;
}

std::vector<ChangedMark> changed_marks(const Results& before, const Results& after) {
    MarksByName earlier = marks_by_name(before);
    MarksByName later = marks_by_name(after);
    for (const auto& [key, mark] : earlier) later.try_emplace(key);
    std::vector<ChangedMark> changes;
    for (const auto& [key, mark] : later) {
        if (earlier[key] != mark) changes.push_back({key.first, key.second, earlier[key], mark});
    }
    return changes;
}

}  // namespace host
