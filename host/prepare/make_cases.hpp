// The inputs and the answers that a package or a plan leaves to be generated.
#pragma once

#include "model/prepared.hpp"
#include "process/workspace.hpp"

namespace host {

/// Turns each CaseToMake into files in the workspace, by way of the cache, or else into a fault.
/// `problem` has the programs; with no reference, no answers are made. `generators` are a
/// package's.
CaseList make_cases(const CaseList& cases, const PreparedProblem& problem,
                    const std::vector<Built>& generators, const Workspace& workspace,
                    std::optional<std::size_t> jobs);

}  // namespace host
