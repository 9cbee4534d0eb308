// From arguments to typed options.
#pragma once

#include "base/system/log.hpp"
#include "commands/shared/options.hpp"

namespace host {

struct Invocation {
    Command command;
    Words plugin_folders;
    log::Level verbosity = log::Level::info;
};

/// `arguments` leaves out the program's name. They win over the settings files, and the first of
/// those over the rest. Throws for a mistake in any.
Invocation parse_arguments(const Words& arguments, const Paths& settings_files = {});

}  // namespace host
