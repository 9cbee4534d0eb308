// Calls a plugin in a fork of this process.
#pragma once

#include <cstddef>
#include <functional>

#include "model/program.hpp"
#include "process/child/child.hpp"

namespace host {

/// A job whose host was killed starts tasks anew with this argument, to end its descendants.
inline constexpr auto orphan_argument = "--internal-orphan";

/// Makes `exit` run the plugin's exit handlers, which flush its streams, and none of the host's.
/// Call it before loading the plugin.
void skip_host_exit_handlers(const SharedJobState& state);

/// Runs `work` on a stack as large as the memory limit. Leaves RunResult::output empty.
RunResult fork_library_call(const PluginFile& file, const WatchOptions& watch,
                            const SharedJobState& shared,
                            const std::function<void(JobState&)>& work);

/// Why a process that ended while loading a plugin did so. It has no status if it hung.
std::string load_failure(const PluginFile& file, std::optional<int> status);

/// Runs `work` on a new stack, whose pages cost nothing until they are used. Raising the stack
/// limit would not do: after start-up, libraries may lie where the stack would grow.
void run_on_stack(std::size_t bytes, const std::function<void()>& work);

}  // namespace host
