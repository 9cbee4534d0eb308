// `test --watch`.
#pragma once

#include "commands/shared/options.hpp"
#include "problems/places.hpp"

namespace host {

/// Runs tasks with these arguments, and again after each change, until it is interrupted. Each run
/// is a new process, so nothing that an earlier one read can outlast its file.
[[noreturn]] void watch_and_run_again(const Words& arguments, const ReportPaths& reports);

/// In such a run: notes where the problem and its cases are, or would be.
void note_used_by(const Place& place, const Settings& settings);

}  // namespace host
