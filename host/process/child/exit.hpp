// How a process ended, and what that means for its job.
#pragma once

#include "process/library.hpp"
#include "process/run_result.hpp"

namespace host {

struct ProcessExit {
    enum class Stopped : std::uint8_t {
        no,
        at_memory_limit,
        at_time_limit,
        at_wall_limit,
        at_output_limit,
        while_loading,
        cancelled
    };

    int status = 0;  ///< as from `wait`
    Stopped stopped = Stopped::no;
    Usage usage;
    double waits_s = 0;    ///< for a core
    bool printed = false;  ///< to standard output
};

/// A broken limit comes first, then what the job said of itself, then its exit status.
RunResult classify_exit(const ProcessExit& exit, const JobState& state, const Limits& limits);

/// "was killed by SIGSEGV (Segmentation fault)", or "exited with code 3".
std::string describe_status(int status);

}  // namespace host
