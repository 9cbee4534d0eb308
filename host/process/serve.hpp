#pragma once

#include <string_view>

#include "process/library.hpp"

namespace host {

/// The argument with which tasks starts itself as a worker, its channel on standard input.
inline constexpr std::string_view worker_argument = "--internal-worker";

/// A worker's main function: it loads its plugin once, then forks for each job.
[[noreturn]] void serve(LoadLibrary load);

}  // namespace host
