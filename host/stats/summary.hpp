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

    /// The wider side of the interval, as a fraction of the value.
    [[nodiscard]] std::optional<double> margin() const;

    [[nodiscard]] bool may_be(double truth) const { return !interval || interval->contains(truth); }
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

/// For runs that took turns and are ranked by their medians, with which this always agrees. The
/// interval is the paired ratio's, stretched to hold the value.
Estimate ratio_of_medians(Times times, Times base);

/// Of one or more estimates whose errors are independent.
Estimate geometric_mean(std::span<const Estimate> estimates);

/// For unrelated runs: the Hodges-Lehmann ratio, with the Mann-Whitney interval.
Estimate unpaired_ratio(Times times, Times base, double risk = usual_risk);

}  // namespace host::stats
