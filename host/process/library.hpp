// How a process that this folder starts gets to a plugin's code, without knowing the ABI.
#pragma once

#include <functional>

#include "process/executor.hpp"
#include "process/job_state.hpp"

namespace host {

/// Does a job in the current process. It writes to the `output` descriptor, and finishes `state`.
using Library =
    std::function<void(const Job& job, const std::string& input, int output, JobState& state)>;

/// Loads a plugin for the rest of the process's life, or throws.
using LoadLibrary = Library (*)(const PluginFile& file);

}  // namespace host
