// The cases of a package or a plan: making those that are not stored, and finding those that
// repeat.
#pragma once

#include "model/case.hpp"
#include "model/judging.hpp"
#include "model/prepared.hpp"
#include "process/workspace.hpp"

namespace host {

/// Turns each CaseToMake into files in the workspace, by way of the cache, or else into a fault.
/// `problem` has the programs; with no reference, no answers are made. `generators` are a
/// package's.
CaseList make_cases(const CaseList& cases, const PreparedProblem& problem,
                    const std::vector<Built>& generators, const Workspace& workspace,
                    std::optional<std::size_t> jobs);

/// For each case, the first that has the same contents and is judged by the same rules. A package's
/// case often stands in several groups.
std::vector<std::size_t> find_first_alike(const CaseList& cases,
                                          const std::vector<CaseRules>& rules);

}  // namespace host
