#pragma once

#include <utility>

#include "base/system/core_wait.hpp"

namespace host {

/// How long a process's parent waited for a core at the times when that lengthens the process's
/// wall time: while its output pipe is full, and once it has ended.
class WatcherDelay {
public:
    /// Call it on waking to find the process alive.
    void note_waking(bool held_it_up) {
        const double earlier_s = std::exchange(noted_s_, total_wait_s());
        if (held_it_up) held_up_s_ += noted_s_ - earlier_s;
    }

    /// Call it on finding that the process has ended.
    [[nodiscard]] double seconds() const { return held_up_s_ + total_wait_s() - noted_s_; }

private:
    static double total_wait_s() {
        thread_local const SchedulerLog log;
        return log.read().waiting_s;
    }

    double noted_s_ = total_wait_s();
    double held_up_s_ = 0;
};

}  // namespace host
