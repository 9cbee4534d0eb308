// From a command as the user typed it to one that runs in a scratch folder.
#pragma once

#include "model/program.hpp"

namespace host {

/// Splits a command as a shell would. Throws unless there is a program that this machine can run.
/// Words that name the files of `io` are about the scratch folder, not the user's.
CommandLine parse_command(const std::string& command, const Io& io = {});

/// The absolute path of the executable that a shell would run; nothing if there is none.
std::optional<fs::path> find_on_path(const std::string& name);

}  // namespace host
