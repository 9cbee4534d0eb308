#pragma once

#include "model/problem.hpp"

namespace host {

/// What the paths after `--solution` stand for: source files, executables, and folders. A folder
/// that is not one program stands for what is in it.
///
/// Throws for a path that is not there. A file that cannot be run is a solution all the same, whose
/// verdict is ERROR, so that it does not vanish from a mark sheet.
std::vector<Solution> solutions_at(const Words& paths);

}  // namespace host
