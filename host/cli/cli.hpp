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

/// `arguments` leaves out the program's name. Throws for a mistake in them.
Invocation parse_arguments(const Words& arguments);

}  // namespace host
