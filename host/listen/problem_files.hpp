// Writing a problem that was received into the current folder.
#pragma once

#include "base/types.hpp"
#include "listen/message.hpp"

namespace host::listen {

/// Only creates files, and replaces none. `source_template` may be empty. Returns what to tell the
/// user.
std::string write_problem(const SentProblem& problem, const fs::path& source_template);

}  // namespace host::listen
