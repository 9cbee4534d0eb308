// What a parent keeps track of while a job runs: its limits, its output, and its own delays.
#pragma once

#include <utility>

#include "base/system/core_wait.hpp"
#include "base/system/descriptor.hpp"
#include "process/child/descendants.hpp"
#include "process/child/exit.hpp"

namespace host {

/// The time that a plugin may take to load.
inline constexpr double load_limit_s = 5;

/// Samples a job's processes, and says when to stop them.
class LimitWatcher {
public:
    static constexpr int interval_ms = 10;

    /// Until `to_execute` has called `exec`, it shows our own memory, which does not count.
    LimitWatcher(Descendants& descendants, const Limits& limits, bool may_wait,
                 std::optional<pid_t> to_execute)
        : descendants_(descendants),
          to_execute_(to_execute),
          limits_(limits),
          wall_s_(may_wait ? std::nullopt : limits.wall_s()) {}

    /// Call it at least once in each interval. More often costs nothing.
    ProcessExit::Stopped check(bool is_loading);

    [[nodiscard]] const Usage& peak() const { return peak_; }

private:
    Descendants& descendants_;
    std::optional<pid_t> to_execute_;
    Limits limits_;
    std::optional<double> wall_s_;
    AwakeClock elapsed_;
    Stopwatch since_sample_;
    Usage peak_;
    std::uint64_t last_memory_ = 0;
    int idle_samples_ = 0;
};

/// Moves a program's standard output from a pipe into a file. The program cannot be given the file
/// itself: opening /dev/stdout would then empty it.
class OutputPipe {
public:
    OutputPipe(int pipe, int file, std::uint64_t limit) : pipe_(pipe), file_(file), limit_(limit) {}

    /// Moves what is waiting.
    void drain();

    /// False while it is best to let output collect, since waking for each line that a program
    /// flushes would cost it time. Then `drain` it after a millisecond.
    [[nodiscard]] bool wants_waking() const { return wants_waking_; }

    [[nodiscard]] bool is_past_limit() const { return moved_ > limit_; }

private:
    int pipe_;
    int file_;
    std::uint64_t limit_;
    std::uint64_t moved_ = 0;
    bool wants_waking_ = false;
    bool is_enlarged_ = false;
};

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
