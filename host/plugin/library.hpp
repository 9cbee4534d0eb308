// What happens inside a job's own process.
#pragma once

#include <string>

#include "plugin/plugin.hpp"
#include "plugin/requests.hpp"
#include "process/job_state.hpp"

namespace host {

/// Does a plugin's job, writing to the `output` descriptor, and finishes the state.
void perform(const Plugin& plugin, const Job& job, const std::string& input, int output,
             JobState& state);

}  // namespace host
