// Runs a command line in a child of this process.
#pragma once

#include "process/child.hpp"
#include "process/executor.hpp"

namespace host {

/// Leaves RunResult::output empty.
RunResult exec_command(const Job& job, const WatchOptions& watch, const SharedJobState& shared,
                       const MemoryFile& input, const MemoryFile& output);

}  // namespace host
