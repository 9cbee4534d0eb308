// Runs one job in a fresh process, and works out how it ended.
#pragma once

#include <functional>

#include "plugin/requests.hpp"
#include "problems/catalog.hpp"
#include "process/child.hpp"

namespace host {

/// Forks, and runs `work` on a stack as large as the memory limit. Leaves RunResult::output empty.
RunResult launch_plugin_job(const PluginFile& file, const WatchOptions& watch,
                            const SharedJobState& shared,
                            const std::function<void(JobState&)>& work);

RunResult launch_program(const job::Execute& job, const WatchOptions& watch,
                         const SharedJobState& shared, const MemoryFile& input,
                         const MemoryFile& output);

/// What the state and the manner of exit say together.
RunResult classify_exit(const ProcessExit& exit, const JobState& state, const Limits& limits);

/// Gives a finished job its output. An empty one from a plugin that printed instead is a failure.
void collect_output(const Job& job, const MemoryFile& output, RunResult& outcome);

/// Why a process that ended while loading a plugin did so.
std::string load_failure(const PluginFile& file, std::optional<int> status);

}  // namespace host
