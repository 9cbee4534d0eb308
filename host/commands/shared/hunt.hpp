// One solution's turn in `stress`: searching for a failure, and shrinking it.
#pragma once

#include "stress/search.hpp"

namespace host {

struct HuntOptions {
    std::uint64_t seed = 0;
    SearchBounds bounds;
    std::optional<std::uint64_t> largest_size;
    bool runs_stored_cases = true;
};

struct Hunt {
    std::optional<StressCase> failure{};  ///< the smallest that fails again
    std::string remark{};                 ///< on how it was shrunk or, with none, on what passed
    /// The `--iterations` that find it again, if that can be done.
    std::optional<std::uint64_t> iterations{};
    Skipped skipped{};
    bool is_confirmed = true;            ///< it failed again
    std::optional<StressCase> stored{};  ///< the stored case that failed, if one did
};

/// With the problem's generators or, if it has none, from its stored cases.
Hunt hunt_for_failure(const RunnerPool& pool, const PreparedSolution& solution,
                      const HuntOptions& options);

}  // namespace host
