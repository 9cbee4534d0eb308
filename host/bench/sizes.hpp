// The sizes at which a benchmark generates inputs.
#pragma once

#include <set>

#include "model/problem.hpp"

namespace host {

/// Small, middle and largest.
std::set<std::uint64_t> usual_sizes(SizeRange sizes);

/// Evenly spread on a logarithmic scale, with enough for each solution's own range.
std::set<std::uint64_t> sweep_sizes(const Problem& problem, SizeRange range);

}  // namespace host
