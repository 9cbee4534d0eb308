#pragma once

#include "process/library.hpp"

namespace host {

/// Calls a plugin in this process, for debuggers and profilers. The result goes to a callback,
/// because this does not return if the plugin calls `exit`.
void run_in_process(LoadLibrary load, const Job& job, const std::string& input,
                    const std::function<void(const RunResult&)>& deliver);

}  // namespace host
