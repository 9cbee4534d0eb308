#pragma once

#include "model/problem.hpp"

namespace host {

/// Throws if the plugin cannot be loaded. It forks, so call it before starting any thread.
Problem load_plugin_problem(const PluginFile& file);

}  // namespace host
