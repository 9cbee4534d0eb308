// A plugin as a Problem, with the samples/ and submissions/ of its project if it is built from
// source.
#pragma once

#include "model/problem.hpp"
#include "problems/package_reader.hpp"
#include "process/executor.hpp"

namespace host {

/// Gives `work` the cheapest executor that can load the plugin. It may fork.
void with_executor_for(const PluginFile& file, const std::function<void(Executor&)>& work);

/// Throws if the plugin cannot be loaded. It forks, so call it before starting any thread.
/// Given a reader, it adds any submissions after the plugin's own solvers.
Problem load_plugin_problem(const PluginFile& file, PackageReader* reader = nullptr);

/// Each NAME.in and NAME.out in a project's samples/, in natural order, as embed-samples has them.
Words sample_files(const fs::path& project);

}  // namespace host
