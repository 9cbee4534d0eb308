// What `stress` runs: the problem, and the sizes to ask of its generators.
#pragma once

#include "commands/options.hpp"
#include "problems/catalog.hpp"
#include "process/workspace.hpp"

namespace host {

/// With the solutions that are to be stressed, and at least one generator.
Problem load_stressed_problem(const StressOptions& options, const Catalog& catalog,
                              const Workspace& workspace);

/// For each generator. `asked` is the user's largest.
std::vector<SizeRange> sizes_to_stress(const Problem& problem, const Solution& solution,
                                       std::optional<std::uint64_t> asked);

}  // namespace host
