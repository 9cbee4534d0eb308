// The sizes at which a benchmark generates inputs.
#pragma once

#include <set>

#include "model/problem.hpp"

namespace host {

/// Small, middle and largest.
std::set<std::uint64_t> usual_sizes(const Problem& problem);

/// Evenly spread on a logarithmic scale up to `largest`, with enough for each solution's own range.
std::set<std::uint64_t> sweep_sizes(const Problem& problem, std::uint64_t largest);

}  // namespace host
