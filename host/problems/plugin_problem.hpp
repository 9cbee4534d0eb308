// A plugin as a Problem: its declaration, and the samples/, tests/ and submissions/ of its project.
#pragma once

#include "model/problem.hpp"
#include "problems/packages.hpp"
#include "process/executor.hpp"

namespace host {

/// Gives `work` the cheapest executor that can load the plugin. It may fork.
void with_executor_for(const PluginFile& file, const std::function<void(Executor&)>& work);

/// Throws if the plugin cannot be loaded. It forks, so call it before starting any thread.
/// Given a reader, it adds any submissions after the plugin's own solvers.
Problem load_plugin_problem(const PluginFile& file, PackageReader* reader = nullptr);

/// Those that it does not declare, with their files: for NAME.cpp, the cases in NAME/ or else in
/// samples/; for a library, any that were installed with it.
TestData stored_samples(const PluginFile& plugin, bool need_answers = false);

}  // namespace host
