#pragma once

#include "model/problem.hpp"
#include "process/executor.hpp"

namespace host {

/// Null for a problem that is no plugin's, or whose own solvers have been left out.
const PluginFile* plugin_of(const Problem& problem);

/// Gives `work` the cheapest executor that can load the plugin. It may fork.
void with_executor_for(const PluginFile& file, const std::function<void(Executor&)>& work);

/// Throws if the plugin cannot be loaded. It forks, so call it before starting any thread.
Problem load_plugin_problem(const PluginFile& file);

}  // namespace host
