// Failures that are the machine's or the user's doing, and not the program's.
#pragma once

#include "process/executor.hpp"

namespace host {

/// The resource limits that tasks was started under. Each is absent if there is none.
struct MachineLimits {
    std::optional<std::uint64_t> stack_bytes;  ///< the hard limit, up to which tasks can raise it
    std::optional<std::uint64_t> file_bytes;
    std::optional<std::uint64_t> address_bytes;
    std::optional<std::uint64_t> cpu_s;
};

const MachineLimits& machine_limits();

/// How many processes the kernel has killed for want of memory, since it started.
std::uint64_t count_oom_kills();

/// Why the machine, and not the program, caused the run to fail; nothing if it did not.
std::optional<std::string> find_machine_fault(const Job& job, const RunResult& run,
                                              const MachineLimits& machine);

/// Makes the run an error if the machine caused its failure, or if the program's files have changed
/// since they were chosen.
void shift_blame(const Job& job, RunResult& run);

}  // namespace host
