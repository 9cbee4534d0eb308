// Makes sure of an exported solver before anyone is given it.
#pragma once

#include "model/prepared.hpp"
#include "process/workspace.hpp"

namespace host {

/// Throws unless the solver passes each of the problem's cases that it handles.
void require_right(const PreparedSolution& solver, const PreparedProblem& problem,
                   const Workspace& workspace);

/// Throws unless `text` builds as a judge would build it, and then passes the problem's samples.
void try_exported(const std::string& text, const Io& io, const PreparedSolution& solver,
                  const PreparedProblem& problem, const Workspace& workspace);

}  // namespace host
