// What `stress` runs: the problem, its solutions and generators, and the sizes to ask for.
#pragma once

#include "commands/shared/batch.hpp"
#include "commands/shared/options.hpp"
#include "model/prepared.hpp"
#include "problems/catalog.hpp"
#include "process/workspace.hpp"

namespace host {

/// With the solutions that are to be stressed, and either generators or stored cases.
PreparedProblem prepare_to_stress(const StressOptions& options, const Context& context,
                                  Workspace& workspace);

/// The `tasks stress` that would shrink that solution's failure on a stored case, if one would.
std::optional<std::string> command_to_shrink(const BatchProblem& member,
                                             const std::string& solution);

/// For each generator. `asked` is the user's largest.
std::vector<SizeRange> sizes_to_stress(const PreparedProblem& problem,
                                       const PreparedSolution& solution,
                                       std::optional<std::uint64_t> asked);

}  // namespace host
