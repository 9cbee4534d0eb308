// Starts, monitors and reaps one forked process.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "base/descriptor.hpp"
#include "process/descendants.hpp"
#include "process/exit.hpp"
#include "process/job_state.hpp"
#include "process/output_pipe.hpp"

namespace host {

struct WatchOptions {
    Limits limits;
    std::function<void(std::string_view)> on_text;  ///< gets what the child prints
    int cancel = -1;                                ///< the child is stopped if this is readable
    int output = -1;         ///< a file that gets standard output, in place of `on_text`
    double spent_cpu_s = 0;  ///< on its behalf, before it was forked
    bool may_wait = false;   ///< for as long as it likes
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
    void relay(std::size_t stream, const WatchOptions& watch);
    void kill_and_reap();

    Descendants descendants_;
    // Its standard output and standard error. Both ends stay open here: a pipe's end would tell us
    // nothing, since another process may hold it, and would wake us just before the exit does.
    std::array<Pipe, 2> streams_;
    std::optional<OutputPipe> output_;
    Stopwatch clock_;
    pid_t id_ = 0;
    ProcessExit exit_;
    Usage sampled_peak_;
};

}  // namespace host
