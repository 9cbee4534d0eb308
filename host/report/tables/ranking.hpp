// How a problem's solutions compare over all the cases of a benchmark.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/results.hpp"
#include "stats/summary.hpp"

namespace host {

struct CaseTimings;

struct RankedSolution {
    std::string name;
    std::size_t index = 0;                 ///< in the order of a case's rows
    std::vector<const Timing*> timings{};  ///< for each case that counts; null if it has none
    std::vector<const Result*> failures{};
    std::size_t skipped = 0;  ///< cases

    /// From 1. It takes no failure, and a time on every case that counts.
    std::optional<std::size_t> place{};
    /// To the first, on the cases that both have. None for the first itself, or after a failure.
    std::optional<stats::Estimate> ratio{};
    std::string ties_with{};        ///< the one before, if the data cannot tell them apart
    std::vector<double> to_best{};  ///< on each of its cases, its ratio to the fastest there
    double slowest_s = 0;

    [[nodiscard]] std::size_t timed_cases() const { return to_best.size(); }
};

struct Ranking {
    std::string problem;
    std::size_t cases = 0;  ///< those count on which a solution with no failure has a time
    std::vector<RankedSolution> solutions{};  ///< the placed, the incomplete, and then the failed
};

/// One for each problem of a batch that has several solutions and several cases.
std::vector<Ranking> rank_solutions(const Results& results, const std::vector<CaseTimings>& cases);

}  // namespace host
