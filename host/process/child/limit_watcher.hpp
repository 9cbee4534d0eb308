#pragma once

#include "process/child/descendants.hpp"
#include "process/child/exit.hpp"

namespace host {

/// The time that a plugin may take to load.
inline constexpr double load_limit_s = 5;

/// Samples a job's processes, and says when to stop them.
class LimitWatcher {
public:
    static constexpr int interval_ms = 10;

    LimitWatcher(Descendants& descendants, const Limits& limits, bool may_wait)
        : descendants_(descendants),
          limits_(limits),
          wall_s_(may_wait ? std::nullopt : limits.wall_s()) {}

    /// Call it at least once in each interval. More often costs nothing.
    ProcessExit::Stopped check(bool is_loading);

    [[nodiscard]] const Usage& peak() const { return peak_; }

private:
    Descendants& descendants_;
    Limits limits_;
    std::optional<double> wall_s_;
    AwakeClock elapsed_;
    Stopwatch since_sample_;
    Usage peak_;
    std::uint64_t last_memory_ = 0;
    int idle_samples_ = 0;
};

}  // namespace host
