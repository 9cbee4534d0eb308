// Summaries and comparisons of timings. Timings are skewed and have outliers, so the intervals are
// built from ranks and assume no distribution.
#pragma once

#include <optional>
#include <span>

namespace host::stats {

using Times = std::span<const double>;

inline constexpr double usual_risk = 0.05;

struct Interval {
    double low;
    double high;

    [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }
};

struct Estimate {
    double value = 0;
    std::optional<Interval> interval;  ///< none if there are too few runs for one
};

struct Summary {
    double mean;
    double stddev;  ///< of a sample, with n - 1; zero for a single run
    double min;
    double max;
    Estimate median;
};

// Times must be positive, and there must be at least one. `risk` is the chance, at most, that the
// true value lies outside the interval.

/// The interval is between two order statistics. At the usual risk it takes six runs.
Estimate median(Times times, double risk = usual_risk);

Summary summarise(Times times);

/// For runs that took turns: the median of each round's ratio, from which drift cancels.
Estimate paired_ratio(Times times, Times base, double risk = usual_risk);

/// For unrelated runs: the Hodges-Lehmann ratio, with the Mann-Whitney interval.
Estimate unpaired_ratio(Times times, Times base, double risk = usual_risk);

}  // namespace host::stats
