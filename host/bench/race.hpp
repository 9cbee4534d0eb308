// Contenders taking turns on one case.
#pragma once

#include <functional>

#include "bench/workload.hpp"
#include "report/results.hpp"

namespace host {

struct Race {
    Problem
        problem;  ///< gives the inputs and the answers; a contender of another build has its own
    Source source;
    std::vector<Contender> contenders;
};

/// Rounds go on until both bounds are met.
struct Effort {
    std::size_t runs = 0;
    double seconds = 0;
};

/// A row for each contender, in their order. `tick` gets the fraction that is done.
std::vector<Result> run_race(const Race& race, const Rules& rules, Effort effort,
                             const std::function<void(double)>& tick);

}  // namespace host
