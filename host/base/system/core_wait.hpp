// Time spent waiting for a core. It is left out of timings, since only a busy machine causes it.
#pragma once

#include <sys/types.h>

#include "base/system/descriptor.hpp"
#include "base/text/units.hpp"

namespace host {

/// What a stretch of this process's work took.
struct WorkTimes {
    double wall_s = 0;
    double cpu_s = 0;  ///< of all its threads
    bool was_preempted = false;
    bool has_blocked = false;  ///< it slept, or waited for a thread or a file

    /// Work that never blocked was either running or waiting for a core. Any other keeps its waits.
    [[nodiscard]] double without_waits_s() const;
};

/// Like Stopwatch, but leaves out waits for a core.
class WorkStopwatch {
public:
    [[nodiscard]] double seconds() const;

private:
    struct Counters {
        double cpu_s;
        long preemptions;
        long blocks;
    };
    static Counters read_counters();

    Counters start_ = read_counters();
    Stopwatch wall_;  // last, so that it does not time the line above
};

/// The scheduler's totals for one thread.
struct ThreadTimes {
    double running_s = 0;
    double waiting_s = 0;  ///< for a core
};

/// Reads a `schedstat` file of /proc. The times are zero if the kernel keeps none.
class SchedulerLog {
public:
    /// Of the calling thread.
    SchedulerLog();
    /// Of a process's first thread. It can be read until the process is reaped.
    explicit SchedulerLog(pid_t process);

    [[nodiscard]] ThreadTimes read() const;

private:
    Descriptor file_;
};

/// What a whole process took.
struct ProcessTimes {
    double wall_s = 0;
    double cpu_s = 0;  ///< with its other threads and its descendants
    ThreadTimes first_thread{};
    double watcher_delay_s = 0;  ///< its parent's, in taking its output and seeing it end

    /// The part of `wall_s` that it would not have taken with the machine to itself.
    [[nodiscard]] double waits_s() const;
};

/// Whether other work, at this moment, leaves no core for the calling thread to have to itself.
bool every_core_is_wanted();

}  // namespace host
