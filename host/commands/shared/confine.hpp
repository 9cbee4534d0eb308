#pragma once

#include <span>

#include "commands/options.hpp"
#include "process/workspace.hpp"

namespace host {

/// Hides the problems' cases from the programs that are judged, unless the user said not to.
void confine_programs(Workspace& workspace, std::span<const Problem> problems,
                      const JudgingOptions& options);

}  // namespace host
