// A problem's solutions taking turns on one case.
#pragma once

#include <functional>

#include "bench/rounds.hpp"
#include "bench/workload.hpp"
#include "model/results.hpp"
#include "process/workspace.hpp"

namespace host {

struct BenchCase {
    const PreparedProblem* problem;
    InputSource source;
    std::uint32_t piece = 0;  ///< for its rows
    RoundsWanted rounds{};
};

/// A row for each solution, in their order. `tick` gets the fraction that is done.
std::vector<Result> run_bench_case(const BenchCase& bench_case, const Workspace& workspace,
                                   const std::function<void(double)>& tick);

}  // namespace host
