#pragma once

#include "model/program.hpp"

namespace host {

/// Splits a command as a shell would, and makes words that name existing paths absolute, but for
/// the files of `io`. Throws unless there is a program to run.
CommandLine parse_command(const std::string& command, const Io& io = {});

}  // namespace host
