// A single job for a plugin, at the cost of a single fork. For many jobs, see Runner.
//
// These fork the calling process and adopt its orphans, so use them before starting any thread or
// Runner. What the plugin prints goes to standard error as it comes.
#pragma once

#include <functional>

#include "base/error.hpp"
#include "model/problem.hpp"
#include "plugin/requests.hpp"
#include "process/run_result.hpp"

namespace host {

/// Throws if the plugin cannot be loaded, or lacks what the job needs.
RunResult run_once(const PluginFile& file, const Job& job, const std::string& input = "",
                   const Limits& limits = {});

Manifest describe(const PluginFile& file);

/// Runs the job in this process, for debuggers and profilers. The outcome goes to a callback
/// because, if the plugin calls `exit`, there is no returning.
void run_in_process(const PluginFile& file, const Job& job, const std::string& input,
                    const std::function<void(const RunResult&)>& deliver);

}  // namespace host
