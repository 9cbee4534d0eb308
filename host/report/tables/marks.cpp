#include "report/tables/marks.hpp"

#include "report/tables/solutions.hpp"

namespace host {
namespace {

std::string mark_cell(std::optional<double> score) {
    return score ? format_score(*score) : unsettled_mark;
}

}  // namespace

Table class_table(const Results& results, const std::vector<StudentsMarks>& sheet) {
    Table table{"Marks", {{"student"}, {"id"}}};
    for (const Mark& mark : sheet.front().marks) {
        table.columns.push_back({mark.problem.empty() ? "mark" : mark.problem, true});
    }
    table.columns.push_back({"total", true});
    table.coloured_column = table.columns.size() - 1;
    for (const StudentsMarks& each : sheet) {
        Row& row = table.rows.emplace_back(
            Row{"", {each.student->name, each.student->id}, join(each.notes, "; ")});
        for (const Mark& mark : each.marks) row.cells.push_back(mark_cell(mark.score));
        row.cells.push_back(mark_cell(each.sum));
        if (!each.sum) row.colour = Colour::red;
    }
    if (const auto tools = describe_tools(results); !tools.empty()) table.notes.push_back(tools);
    return table;
}

Table changed_marks_table(const std::vector<ChangedMark>& changes) {
    Table table{"Changed marks", {{"changed"}, {"problem"}, {"before", true}, {"after", true}}};
    for (const auto& [who, problem, before, after] : changes) {
        table.rows.push_back({"", {who, problem, mark_cell(before), mark_cell(after)}});
    }
    table.notes = {count_of(changes.size(), "mark") + " changed since the baseline"};
    return table;
}

std::string count_marked(const std::vector<StudentsMarks>& sheet) {
    std::size_t open = 0;
    for (const StudentsMarks& each : sheet) {
        open += static_cast<std::size_t>(
            std::ranges::count_if(each.marks, [](const Mark& mark) { return !mark.score; }));
    }
    return format("{} marked{}", count_of(sheet.size(), "student"),
                  open == 0 ? "" : format("; {} to settle by hand", count_of(open, "mark")));
}

}  // namespace host
