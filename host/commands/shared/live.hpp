// A program that talks to the person at the terminal.
#pragma once

#include "process/executor.hpp"

namespace host {

/// It gets each line as it is typed, and its output is printed as it comes. Both go through pipes,
/// as on a judge, so a missing flush shows.
RunResult run_live(Executor& executor, Job job);

}  // namespace host
