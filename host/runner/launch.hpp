// Runs one job in a fresh process, and works out how it ended.
#pragma once

#include <functional>

#include "catalog/catalog.hpp"
#include "runner/child.hpp"
#include "runner/job.hpp"

namespace host {

/// Forks, and runs `work` on a stack as large as the memory limit. Leaves Outcome::output empty.
Outcome launch_plugin_job(const PluginFile& file, const Watch& watch, const SharedBoard& shared,
                          const std::function<void(Board&)>& work);

Outcome launch_program(const job::Execute& job, const Watch& watch, const SharedBoard& shared,
                       const MemoryFile& input, const MemoryFile& output);

/// What the board and the manner of exit say together.
Outcome conclude(const Exit& exit, const Board& board, const Limits& limits);

/// Gives a finished job its output. An empty one from a plugin that printed instead is a failure.
void collect_output(const Job& job, const MemoryFile& output, Outcome& outcome);

/// Why a process that ended while loading a plugin did so.
std::string load_failure(const PluginFile& file, std::optional<int> status);

}  // namespace host
