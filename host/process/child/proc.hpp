// What /proc says about processes. A process that has gone has no children, and uses nothing.
#pragma once

#include <sys/types.h>

#include <optional>
#include <vector>

#include "model/limits.hpp"

namespace host::proc {

std::vector<pid_t> children_of(pid_t parent);

/// Its own CPU time with that of the children that it has waited for, and its resident size.
Usage usage_of(pid_t process);

struct ResidentSize {
    std::uint64_t bytes = 0;
    std::uint64_t file_bytes = 0;  ///< the part that is mapped from files, such as code
};

ResidentSize resident_size(pid_t process);

/// Resident size with shared pages divided among their sharers, so that a fork doubles nothing.
std::optional<std::uint64_t> proportional_size(pid_t process);

/// The same, without the pages that it has only read from files, such as code. It is slow to find.
std::optional<std::uint64_t> data_size(pid_t process);

struct ResidentPeak {
    std::uint64_t now = 0;
    std::uint64_t most = 0;  ///< since its last `exec`
};

ResidentPeak resident_peak(pid_t process);

/// False from its `fork` until its `exec`.
bool has_executed(pid_t process);

/// Whether any of its threads is running, or waiting for a core.
bool is_runnable(pid_t process);

/// In order of how surely it waits for its standard input.
enum class Activity : std::uint8_t {
    running,
    idle,            ///< as when it sleeps, or cannot write
    may_be_reading,  ///< some thread polls or reads, or the kernel will not say
    only_reading,    ///< there is one thread, and nothing else can wake it
};

/// What a worker's job is doing, over all its processes. Waiting programs, which stay in the
/// worker's group, are left out. A job with no process is starting or ending, and so is running.
Activity activity_below(pid_t ancestor);

/// The ids of all the threads of a worker's job.
std::vector<pid_t> threads_below(pid_t ancestor);

}  // namespace host::proc
