// The table that ends a benchmark of several problems: a time for each, and their total.
#include <algorithm>
#include <map>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/tables/timings.hpp"

namespace host {
namespace {

using Rows = std::vector<const Result*>;

double seconds_in(const Result* row) { return stats::median(row->timing->times).value; }

ProblemTime time_problem(const Rows& rows) {
    ProblemTime time{rows.front()->problem};
    std::map<std::string, Rows> by_solver;
    for (const Result* row : rows) {
        if (!row->against) by_solver[row->solver.str()].push_back(row);
        if (!time.failure && row->failed() && !row->against) time.failure = row;
    }
    for (const auto& [solver, own] : by_solver) {
        if (!std::ranges::all_of(own, [](const Result* row) { return bool(row->timing); })) {
            continue;
        }
        const Result* const slowest = std::ranges::max(own, {}, seconds_in);
        if (!time.slowest || seconds_in(slowest) < seconds_in(time.slowest)) time.slowest = slowest;
    }
    for (const Result* row : time.slowest ? rows : Rows()) {
        if (row->against && row->timing && row->case_name == time.slowest->case_name &&
            row->solver.str() == time.slowest->solver.str()) {
            time.before = row;
        }
    }
    return time;
}

Row problem_row(const ProblemTime& time, bool compares) {
    Row row{.cells = {time.problem, "", "", "-"}};
    if (const Result* const slowest = time.slowest) {
        row.cells = {time.problem, slowest->solver.str(), slowest->case_name,
                     format_seconds(seconds_in(slowest))};
    }
    if (compares) row.cells.push_back(time.before ? format_seconds(seconds_in(time.before)) : "-");
    if (const Result* const failure = time.failure) {
        const std::string_view verdict = name_of(failure->judgement.verdict);
        row.note = failure->solver.str().empty()
                       ? std::string(verdict)
                       : format("{}: {} on {}", failure->solver.str(), verdict, failure->case_name);
    } else if (time.slowest && time.slowest->timing->checked_against != checked::by_answer &&
               time.slowest->timing->checked_against != checked::by_reference) {
        row.note = "answer not checked";
    }
    return row;
}

}  // namespace

std::vector<ProblemTime> time_problems(const Results& results) {
    std::map<std::string, Rows, decltype(&natural_less)> by_problem(natural_less);
    for (const Result& row : results.rows) {
        if (results.is_bench(row)) by_problem[row.problem].push_back(&row);
    }
    std::vector<ProblemTime> times;
    if (by_problem.size() < 2) return times;
    times.reserve(by_problem.size());
    for (const auto& [problem, rows] : by_problem) times.push_back(time_problem(rows));
    return times;
}

Table problem_table(const std::vector<ProblemTime>& times) {
    Table table{"Problems", {{"problem"}, {"solver"}, {"slowest case"}, {"time", true}}};
    if (times.empty()) return table;
    const bool compares = std::ranges::any_of(times, &ProblemTime::before);
    if (compares) table.columns.push_back({"before", true});
    double total_s = 0;
    double before_s = 0;
    std::size_t timed = 0;
    bool all_have_before = true;
    for (const ProblemTime& time : times) {
        table.rows.push_back(problem_row(time, compares));
        if (!time.slowest) continue;
        ++timed;
        total_s += seconds_in(time.slowest);
        before_s += time.before ? seconds_in(time.before) : 0;
        all_have_before = all_have_before && time.before;
    }
    Row total{.cells = {"total", "", "", timed > 0 ? format_seconds(total_s) : "-"}};
    if (compares) total.cells.push_back(all_have_before ? format_seconds(before_s) : "-");
    if (timed < times.size()) total.note = format("of {} of the {}", timed, times.size());
    table.rows.push_back(std::move(total));
    return table;
}

}  // namespace host
