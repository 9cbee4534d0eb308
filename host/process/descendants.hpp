// Measuring and ending every process that a job started.
#pragma once

#include <sys/types.h>

#include <vector>

#include "model/limits.hpp"

namespace host {

/// The processes started below this one from now on. This process adopts their orphans, so one that
/// leaves its group or session is still found.
class Descendants {
public:
    Descendants();

    /// The CPU time so far and the memory at this moment, of all of them together.
    [[nodiscard]] Usage sample() const;

    /// Whether any of their threads is running, or waiting for a core.
    [[nodiscard]] bool any_runnable() const;

    /// Waits for a child, adds what it used to `usage`, and returns its wait status.
    static int reap(pid_t child, Usage& usage);

    /// Kills and reaps all that are left.
    void end(Usage& usage) const;

private:
    [[nodiscard]] std::vector<pid_t> children() const;

    // Older children are not ours: a shell leaves one behind for `tasks run p > >(tee log)`.
    std::vector<pid_t> spared_;
};

}  // namespace host
