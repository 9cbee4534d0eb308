// The ways in which tasks starts its own executable.
#pragma once

#include "process/library.hpp"

namespace host {

/// A worker loads its plugin once, then forks for each job.
inline constexpr auto worker_argument = "--internal-worker";
inline constexpr int worker_input = 3;  ///< MemoryFiles; its channel is on standard input
inline constexpr int worker_output = 4;

/// Call it first in `main`. It returns only if the arguments are not a worker's or an orphan's.
void serve_if_asked(const Words& arguments, LoadLibrary load);

}  // namespace host
