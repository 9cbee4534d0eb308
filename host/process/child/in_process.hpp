#pragma once

#include "process/child/shared_output.hpp"
#include "process/library.hpp"

namespace host {

/// Calls a plugin in this process, for debuggers and profilers. The result goes to a callback,
/// because this does not return if the plugin calls `exit`. A NUL has to follow the input.
void run_in_process(LoadLibrary load, const Job& job, std::string_view input, SharedOutput& output,
                    const std::function<void(const RunResult&)>& deliver);

}  // namespace host
