// The samples/ folder of a plugin that is built from source. The rules are those of embed-samples.
#pragma once

#include "model/problem.hpp"

namespace host {

/// Each NAME.in and NAME.out in the project's samples/, in natural order.
Words sample_files(const fs::path& project);

/// Puts them before those that the plugin declares, which are dropped if they say the same. Throws
/// for a file that lacks its partner. It also lists what judged programs must not read.
void add_project_samples(Problem& problem, const PluginFile& plugin);

}  // namespace host
