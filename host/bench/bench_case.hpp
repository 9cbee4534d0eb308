// A problem's solutions taking turns on one case.
#pragma once

#include <functional>

#include "bench/workload.hpp"
#include "model/results.hpp"
#include "process/workspace.hpp"

namespace host {

struct BenchCase {
    const Problem* problem;
    InputSource source;
};

/// Rounds go on until both bounds are met.
struct MinimumRuns {
    std::size_t runs = 0;
    double seconds = 0;
};

/// A row for each solution, in their order. `tick` gets the fraction that is done.
std::vector<Result> run_bench_case(const BenchCase& bench_case, const Workspace& workspace,
                                   MinimumRuns minimum, const std::function<void(double)>& tick);

}  // namespace host
