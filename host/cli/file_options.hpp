// Gives options the values of tasks.toml files, through the same bindings as the command line.
#pragma once

#include <CLI/CLI.hpp>

#include "base/types.hpp"
#include "cli/grammar.hpp"

namespace host::cli {

/// `command` has been parsed. What was typed wins, and then the first file. A key that is for
/// other commands is passed over, and `whole_grammar` is called only to tell those.
void apply_settings_files(CLI::App& command, const Paths& files, Grammar (*whole_grammar)());

}  // namespace host::cli
