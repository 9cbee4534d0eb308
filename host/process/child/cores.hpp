// The processor's cores, and which of them a job runs on.
//
// A case passes from a thread to its worker to a new process, and back. Waking an idle core for
// each step takes a quarter of a small case's time, so a thread and its workers keep to one core.
// The job starts there too, but may use them all.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>
#include <vector>

#include "base/types.hpp"

namespace host {

/// The cores that this thread may use, starting with the one that it is on. Never empty.
std::vector<int> allowed_cores();

/// How many jobs can run at full speed: the allowed cores, or fewer under a cgroup's quota.
std::size_t usable_cores();

/// Confines this thread, and the workers that it starts.
void keep_to_core(int core);

/// Confines another process to the cores that this thread may use.
void share_core_with(pid_t process);

/// In a worker: the processes that it forks get all the cores that the host was given.
void free_forks_from_core();

/// A container may see every core of its host, yet be allowed the time of only a few. This is
/// the tightest quota on this process's cgroups and those above them, in cores, rounded up.
/// `root` is the folder that holds `proc` and `sys`.
std::optional<std::size_t> cpu_quota(const fs::path& root);

}  // namespace host
