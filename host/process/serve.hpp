#pragma once

#include <string_view>

namespace host {

/// The argument with which tasks starts itself as a worker, its channel on standard input.
inline constexpr std::string_view worker_argument = "--internal-worker";

/// A worker's whole life: it loads its plugin once, then forks for each order.
[[noreturn]] void serve();

}  // namespace host
