#include "stats/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <vector>

namespace host::stats {
namespace {

std::vector<double> sorted(Times values) {
    std::vector<double> copy(values.begin(), values.end());
    std::ranges::sort(copy);
    return copy;
}

/// The middle, and the interval from the value of rank `rank` to its mirror image. Rank 0 is none.
Estimate from_ranks(const std::vector<double>& ordered, std::size_t rank) {
    const std::size_t count = ordered.size();
    Estimate estimate{(ordered[(count - 1) / 2] + ordered[count / 2]) / 2, std::nullopt};
    if (rank > 0) estimate.interval = {ordered[rank - 1], ordered[count - rank]};
    return estimate;
}

/// The largest k for which fewer than k heads in `tosses` has a chance of at most `tail`.
std::size_t binomial_rank(std::size_t tosses, double tail) {
    double log_chance = -static_cast<double>(tosses) * std::numbers::ln2;
    std::size_t rank = 0;
    for (double total = std::exp(log_chance); total <= tail; total += std::exp(log_chance)) {
        ++rank;
        log_chance += std::log(static_cast<double>(tosses - rank + 1) / static_cast<double>(rank));
    }
    return rank;
}

/// Likewise for the Mann-Whitney U, by its normal approximation with a continuity correction.
std::size_t mann_whitney_rank(double n, double m, double tail) {
    const double deviation = std::sqrt(n * m * (n + m + 1) / 12);
    const auto chance_up_to = [&](std::size_t u) {
        const double below_mean = n * m / 2 - (static_cast<double>(u) + 0.5);
        return std::erfc(below_mean / deviation / std::numbers::sqrt2) / 2;
    };
    std::size_t rank = 0;
    while (chance_up_to(rank) <= tail) ++rank;
    return rank;
}

/// Every pair is compared, so a long series is thinned evenly first.
std::vector<double> thinned(Times times) {
    constexpr std::size_t most = 500;
    std::vector<double> kept;
    const std::size_t stride = (times.size() + most - 1) / most;
    for (std::size_t i = 0; i < times.size(); i += stride) kept.push_back(times[i]);
    return kept;
}

}  // namespace

std::optional<double> Estimate::margin() const {
    if (!interval) return std::nullopt;
    return std::max(interval->high - value, value - interval->low) / value;
}

Estimate median(Times times, double risk) {
    return from_ranks(sorted(times), binomial_rank(times.size(), risk / 2));
}

Summary summarise(Times times) {
    const auto count = static_cast<double>(times.size());
    const double mean = std::accumulate(times.begin(), times.end(), 0.0) / count;
    double squares = 0;
    for (const double time : times) squares += (time - mean) * (time - mean);
    const auto [min, max] = std::ranges::minmax(times);
    return {mean, count > 1 ? std::sqrt(squares / (count - 1)) : 0, min, max, median(times)};
}

Estimate paired_ratio(Times times, Times base, double risk) {
    std::vector<double> ratios(std::min(times.size(), base.size()));
    for (std::size_t round = 0; round < ratios.size(); ++round) {
        ratios[round] = times[round] / base[round];
    }
    return median(ratios, risk);
}

Estimate ratio_of_medians(Times times, Times base) {
    Estimate ratio{median(times).value / median(base).value, paired_ratio(times, base).interval};
    if (auto& interval = ratio.interval) {
        *interval = {std::min(interval->low, ratio.value), std::max(interval->high, ratio.value)};
    }
    return ratio;
}

Estimate geometric_mean(std::span<const Estimate> estimates) {
    double log_sum = 0;
    double below = 0;  // independent errors add as squares
    double above = 0;
    bool has_interval = true;
    for (const auto& [value, interval] : estimates) {
        log_sum += std::log(value);
        has_interval = has_interval && interval;
        if (!interval) continue;
        below = std::hypot(below, std::log(value / interval->low));
        above = std::hypot(above, std::log(interval->high / value));
    }
    const auto mean = [&](double sum) {
        return std::exp(sum / static_cast<double>(estimates.size()));
    };
    if (!has_interval) return {mean(log_sum), std::nullopt};
    return {mean(log_sum), Interval{mean(log_sum - below), mean(log_sum + above)}};
}

Estimate unpaired_ratio(Times times, Times base, double risk) {
    const auto ours = thinned(times);
    const auto theirs = thinned(base);
    std::vector<double> ratios;
    for (const double time : ours) {
        for (const double other : theirs) ratios.push_back(time / other);
    }
    return from_ranks(sorted(ratios),
                      mann_whitney_rank(static_cast<double>(ours.size()),
                                        static_cast<double>(theirs.size()), risk / 2));
}

}  // namespace host::stats
