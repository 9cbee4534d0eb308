// What rows say when they are put side by side.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/mark_sheet.hpp"
#include "stats/growth.hpp"
#include "stats/summary.hpp"

namespace host {

// Each of these points into the Results that it came from.

struct RankedTiming {
    const Result* row;
    std::optional<stats::Summary> summary{};  ///< none if the row has no times
    std::optional<stats::Estimate> ratio{};   ///< to the fastest; none for the fastest itself
    const Result* ties_with = nullptr;        ///< a faster row that the data cannot tell it from
};

/// The solutions that took turns on one case.
struct CaseTimings {
    std::string title;
    std::vector<RankedTiming> ranking;
};

struct RankedSolution {
    std::string name;
    std::vector<const Timing*> timings{};  ///< for each case that counts; null if it has none
    std::vector<const Result*> failures{};
    std::size_t skipped = 0;  ///< cases

    /// From 1. Only a solution with no failure, and a time on every case that counts, has one.
    std::optional<std::size_t> place{};
    /// To the first, on the cases that both have. None for the first itself, or after a failure.
    std::optional<stats::Estimate> ratio{};
    std::string ties_with{};        ///< the one before, if the data cannot tell them apart
    std::vector<double> to_best{};  ///< on each of its cases, its ratio to the fastest there
    double slowest_s = 0;

    [[nodiscard]] std::size_t timed_cases() const { return to_best.size(); }
};

/// How a problem's solutions compare over all the cases of a benchmark.
struct Ranking {
    std::string problem;
    std::size_t cases = 0;  ///< a case counts if a solution with no failure has a time on it
    std::vector<RankedSolution> solutions{};  ///< the placed, the incomplete, and then the failed
};

/// One for each problem of a batch that has several solutions and several cases.
std::vector<Ranking> rank_solutions(const Results& results, const std::vector<CaseTimings>& cases);

/// One problem of a benchmark of several: its best solution, on that one's slowest case.
struct ProblemTime {
    std::string problem;
    const Result* slowest = nullptr;  ///< null if no solution has a time on every case
    const Result* before = nullptr;   ///< the same row of the build that it was run against
    const Result* failure = nullptr;  ///< the first, of any solution
};

/// In natural order. None unless there are several problems.
std::vector<ProblemTime> time_problems(const Results& results);

struct Change {
    const Result* row;
    double before_s;
    double after_s;
    stats::Estimate ratio;  ///< its interval allows for the number of changes
    bool regressed = false;
    bool other_input = false;
};

struct Scaling {
    std::string problem;  ///< with the generator, if that has a name
    std::string solution;
    std::vector<stats::Point> points;
    bool swept = false;  ///< by `--scale`
    std::optional<stats::Growth> growth{};
    std::string problem_id{};
};

struct Baseline {
    std::optional<Results> results;
    std::optional<double> max_regression_percent;
};

struct Analysis {
    std::vector<Total> totals;
    std::vector<StudentsMarks> marks;
    std::optional<std::vector<ChangedMark>> changed_marks;  ///< if there is a baseline
    std::vector<CaseTimings> timed_cases;
    std::vector<Ranking> rankings;
    std::vector<ProblemTime> problem_times;
    std::vector<std::string> warnings;  ///< about how far to trust the times
    std::vector<Change> changes;
    std::vector<std::string> change_notes;
    std::vector<Machine> other_machines;  ///< of baseline rows that were measured elsewhere
    std::vector<Scaling> scalings;
};

Analysis analyse(const Results& results, const Baseline& baseline);

}  // namespace host
