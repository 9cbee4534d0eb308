// One forked process, from birth to burial.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "base/descriptor.hpp"
#include "process/descendants.hpp"
#include "process/job_state.hpp"

namespace host {

struct WatchOptions {
    Limits limits;
    std::function<void(std::string_view)> on_text;  ///< gets all that the child prints
    int cancel = -1;                                ///< the child is stopped if this is readable
    double spent_cpu_s = 0;                         ///< on its behalf, before it was forked
};

struct ProcessExit {
    enum class Stopped : std::uint8_t { no, at_limit, at_wall_limit, while_loading, cancelled };

    int status = 0;  ///< as from `wait`
    Stopped stopped = Stopped::no;
    Usage usage;
    bool printed = false;  ///< to standard output
};

/// Reads nothing on standard input, prints into pipes, leads its own process group, and dies with
/// its parent. When it is done, so is everything that it started.
class Child {
public:
    /// `body` runs in the new process and must not return. The caller must have no threads.
    explicit Child(const std::function<void()>& body);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    ProcessExit wait(const WatchOptions& watch, const JobState& state);

private:
    ProcessExit::Stopped watch_until_exit(const WatchOptions& watch, const JobState& state);
    ProcessExit::Stopped check_limits(const Limits& limits, const JobState& state);
    bool relay(std::size_t stream, const WatchOptions& watch);
    void kill_and_reap();

    Descendants descendants_;
    // Its standard output and standard error. Both ends stay open here: a pipe's end would tell us
    // nothing, since another process may hold it, and would wake us just before the exit does.
    std::array<Pipe, 2> streams_;
    Stopwatch clock_;
    pid_t id_ = 0;
    ProcessExit exit_;
    Usage sampled_peak_;
    std::uint64_t last_memory_ = 0;
    int idle_ticks_ = 0;
};

/// "was killed by SIGSEGV (Segmentation fault)", or "exited with code 3".
std::string describe_status(int status);

/// In a process that will run plugin code: makes `exit` run the plugin's exit handlers, which flush
/// its streams, and none of the host's. Call it before loading the plugin.
void confine_exit(const SharedJobState& state);

}  // namespace host
