// Measuring and ending every process that a job started.
#pragma once

#include <sys/types.h>

#include <map>
#include <vector>

#include "model/limits.hpp"

namespace host {

/// The processes started below this one from now on. This process adopts their orphans, so one that
/// leaves its group or session is still found.
class Descendants {
public:
    Descendants();

    /// The CPU time so far and the memory at this moment, of all of them together.
    Usage sample();

    /// That memory without their code and libraries. It is slow to find.
    [[nodiscard]] std::uint64_t data_bytes() const;

    /// The CPU time of every process that a sample has seen. The kernel forgets the time of a child
    /// whose parent ignores SIGCHLD.
    [[nodiscard]] double cpu_seen_s() const { return cpu_seen_s_; }

    /// Whether any of their threads is running, or waiting for a core.
    [[nodiscard]] bool any_runnable() const;

    /// Waits for a child, adds what it used to `usage`, and returns its wait status.
    static int reap(pid_t child, Usage& usage);

    /// Kills and reaps all that are left.
    void end(Usage& usage) const;

    /// A child that is spared does not count, and nor do its own descendants.
    void spare(pid_t child) { spared_.push_back(child); }
    void stop_sparing(pid_t child) { std::erase(spared_, child); }
    void spare_none() { spared_.clear(); }

private:
    [[nodiscard]] std::vector<pid_t> children() const;

    // Older children are not ours: a shell leaves one behind for `tasks run p > >(tee log)`.
    std::vector<pid_t> spared_;
    std::map<pid_t, double> own_cpu_s_;
    double cpu_seen_s_ = 0;
};

}  // namespace host
