// Makes sure of an exported solver before anyone is given it.
#pragma once

#include "model/problem.hpp"
#include "process/workspace.hpp"

namespace host {

/// Throws unless `text` builds as a judge would build it, and then passes each of the problem's
/// samples that the solver itself passes.
void try_exported(const std::string& text, const Solution& solver, const Problem& problem,
                  const Workspace& workspace);

}  // namespace host
