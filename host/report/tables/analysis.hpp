// What rows say when they are put side by side.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/totals.hpp"
#include "report/tables/ranking.hpp"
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
};

struct Baseline {
    std::optional<Results> results;
    std::optional<double> max_regression_percent;
};

struct Analysis {
    std::vector<Total> totals;
    std::vector<CaseTimings> timed_cases;
    std::vector<Ranking> rankings;
    std::vector<std::string> warnings;  ///< about how far to trust the times
    std::vector<Change> changes;
    std::vector<std::string> change_notes;
    std::vector<Machine> other_machines;  ///< of baseline rows that were measured elsewhere
    std::vector<Scaling> scalings;
};

Analysis analyse(const Results& results, const Baseline& baseline);

}  // namespace host
