// The inputs and the answers that a package or a plan leaves to be generated.
#pragma once

#include "model/problem.hpp"
#include "process/workspace.hpp"

namespace host {

/// Turns each CaseToMake into files in the workspace, by way of the cache, or else into a fault.
/// With no reference, it makes no answers.
void make_cases(Problem& problem, const Workspace& workspace, std::size_t jobs);

}  // namespace host
