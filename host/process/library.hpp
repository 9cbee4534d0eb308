// How a process that this folder starts gets to a plugin's code, without knowing the ABI.
#pragma once

#include <functional>

#include "process/executor.hpp"
#include "process/job_state.hpp"

namespace host {

/// Takes each piece of a job's output.
using Sink = std::function<void(std::string_view)>;

/// Does a job in the current process. It writes to `output`, and finishes `state`.
/// A NUL has to follow the input.
using Library = std::function<void(const Job& job, std::string_view input, const Sink& output,
                                   JobState& state)>;

/// Loads a plugin for the rest of the process's life, or throws.
using LoadLibrary = Library (*)(const PluginFile& file);

}  // namespace host
