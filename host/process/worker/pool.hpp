#pragma once

#include <functional>

#include "process/executor.hpp"
#include "process/workspace.hpp"

namespace host {

/// Calls `work` for each index below `count`, on `jobs` threads, each with an executor of its own.
/// The first exception stops the rest, and is thrown here.
void for_each_in_parallel(std::size_t count, std::size_t jobs, const Workspace& workspace,
                          const std::function<void(Executor&, std::size_t)>& work);

}  // namespace host
