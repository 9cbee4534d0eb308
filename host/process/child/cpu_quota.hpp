// A container may see every core of its host, yet be allowed the time of only a few.
#pragma once

#include <optional>

#include "base/types.hpp"

namespace host {

/// The tightest quota on this process's cgroups and those above them, in cores, rounded up.
/// `root` is the folder that holds `proc` and `sys`.
std::optional<std::size_t> cpu_quota(const fs::path& root);

}  // namespace host
