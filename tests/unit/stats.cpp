#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

#include "base/random.hpp"
#include "base/text/text.hpp"
#include "stats/growth.hpp"
#include "stats/summary.hpp"

using namespace host::stats;
using doctest::Approx;

namespace {

/// Skewed as timings are, with a long tail of slow runs. The median is exactly `middle`.
std::vector<double> noisy(host::Random& random, std::size_t runs, double middle) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const double uniform = static_cast<double>(1 + random.up_to(999'998)) / 1e6;
        time = middle * (0.9 + 0.1 * (1 - uniform) / uniform);
    }
    return times;
}

double coverage(double truth, const std::function<Estimate()>& estimate) {
    constexpr int trials = 2000;
    int covered = 0;
    for (int trial = 0; trial < trials; ++trial) {
        covered += estimate().interval.value_or(Interval{}).contains(truth) ? 1 : 0;
    }
    return static_cast<double>(covered) / trials;
}

std::vector<double> one_to(std::size_t last) {
    std::vector<double> values(last);
    std::iota(values.begin(), values.end(), 1);
    return values;
}

std::pair<double, double> ends_of(const Estimate& estimate) {
    const auto [low, high] = estimate.interval.value_or(Interval{});
    return {low, high};
}

Growth fit(const std::function<double(double)>& seconds, double largest = 4096) {
    host::Random random(5);
    std::vector<Point> points;
    for (int size = 2; size <= largest; size *= 2) {
        const double noise = 0.98 + static_cast<double>(random.up_to(40)) / 1000;
        points.push_back({1.0 * size, seconds(size) * noise});
    }
    return fit_growth(points).value_or(Growth{0, 0, 0, 0, {"too short"}});
}

std::string class_of(const Growth& growth) {
    return host::join({growth.classes.begin(), growth.classes.end()}, " or ");
}

}  // namespace

TEST_CASE("a summary has the textbook values") {
    const Summary summary = summarise(std::vector<double>{9, 4, 2, 4, 5, 4, 7, 5});
    CHECK(summary.mean == 5);
    CHECK(summary.stddev == Approx(std::sqrt(32.0 / 7)));
    CHECK(summary.min == 2);
    CHECK(summary.max == 9);
    CHECK(summary.median.value == 4.5);
}

TEST_CASE("the median's interval has the ranks of the sign test's table") {
    CHECK_FALSE(median(one_to(5)).interval);
    CHECK(ends_of(median(one_to(6))) == std::pair(1.0, 6.0));
    CHECK(ends_of(median(one_to(10))) == std::pair(2.0, 9.0));
    CHECK(ends_of(median(one_to(100))) == std::pair(40.0, 61.0));
    CHECK(ends_of(median(one_to(100), 0.01)) == std::pair(37.0, 64.0));
    CHECK(ends_of(median(one_to(10'000))) == std::pair(4902.0, 5099.0));
}

TEST_CASE("intervals cover the truth as often as they claim, and not much more") {
    host::Random random(6);
    for (const std::size_t runs : {10, 30}) {
        for (const double covered : {
                 coverage(2, [&] { return median(noisy(random, runs, 2)); }),
                 coverage(
                     3,
                     [&] { return paired_ratio(noisy(random, runs, 3), noisy(random, runs, 1)); }),
                 coverage(3,
                          [&] {
                              return unpaired_ratio(noisy(random, runs, 3), noisy(random, runs, 1));
                          }),
             }) {
            CHECK(covered > 0.94);
            CHECK(covered < 0.99);
        }
    }
}

TEST_CASE("drift cancels from a paired ratio") {
    const auto drifting = one_to(20);
    auto slower = drifting;
    for (double& time : slower) time *= 1.25;
    CHECK(ends_of(paired_ratio(slower, drifting)) == std::pair(1.25, 1.25));
}

TEST_CASE("growth is named through noise and a fixed cost") {
    CHECK(class_of(fit([](double n) { return 100 + n; })) == "n");
    CHECK(class_of(fit([](double n) { return 10 + n * std::log2(n); })) == "n log n");
    CHECK(class_of(fit([](double n) { return 1e4 + n * n * n; })) == "n^3");
    CHECK(class_of(fit([](double n) { return std::exp2(n); }, 32)) == "2^n");
    const Growth quadratic = fit([](double n) { return 1000 + n * n; });
    CHECK(class_of(quadratic) == "n^2");
    CHECK(quadratic.exponent == Approx(2).epsilon(0.02));
    CHECK(quadratic.fixed_s == Approx(1000).epsilon(0.05));
}

TEST_CASE("growth that no class explains gets no name") {
    for (const double exponent : {0.75, 1.41, 1.7, 2.5}) {
        CHECK(class_of(fit([&](double n) { return 10 + std::pow(n, exponent); })) == "");
    }
    CHECK(class_of(fit([](double n) { return n < 100 ? n : 5 * n; })) == "");
}

TEST_CASE("a geometric mean is surer than its parts") {
    const Estimate mean = geometric_mean(std::vector<Estimate>(4, {2, Interval{0.5, 8}}));
    CHECK(mean.value == Approx(2));
    CHECK(ends_of(mean).first == Approx(1));
    CHECK(ends_of(mean).second == Approx(4));
    CHECK_FALSE(geometric_mean(std::vector{mean, Estimate{2, std::nullopt}}).interval);
}

TEST_CASE("too short a range is not fitted") {
    CHECK(class_of(fit([](double n) { return n * n; }, 16)) == "too short");
    CHECK(class_of(fit([](double n) { return 1e6 + n; })) == "too short");
    const std::vector<Point> three_sizes_twice{{1, 1}, {10, 10}, {100, 100},
                                               {1, 1}, {10, 10}, {100, 100}};
    CHECK_FALSE(fit_growth(three_sizes_twice).has_value());
}
