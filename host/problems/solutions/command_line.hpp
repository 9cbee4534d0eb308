// From a command as the user typed it to one that runs in a scratch folder.
#pragma once

#include "model/source.hpp"

namespace host {

/// Splits a command as a shell would. Throws unless there is a program that this machine can run.
/// Words that name the files of `io` are about the scratch folder, not the user's.
CommandLine parse_command(const std::string& command, const Io& io = {});

/// The same, but the first word may be a source file.
Code parse_command_or_source(const std::string& command, const Io& io = {});

}  // namespace host
