#pragma once

#include "model/program.hpp"

namespace host {

/// Gives the command links by which each of the relative `paths` leads, from its scratch folder, to
/// where it leads from `current_folder`. So no word has to change, and none is mistaken for a path.
void link_paths(const Words& paths, const fs::path& current_folder, CommandLine& command);

}  // namespace host
