// Starts, monitors and reaps one forked process.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "base/system/descriptor.hpp"
#include "process/child/descendants.hpp"
#include "process/child/exit.hpp"
#include "process/child/proc.hpp"
#include "process/child/watchers.hpp"
#include "process/library.hpp"

namespace host {

/// What was used on a child's behalf before it was forked, and is charged to it.
struct StartUpCost {
    double cpu_s = 0;
    double wall_s = 0;
    proc::ResidentSize memory{};
};

struct WatchOptions {
    Limits limits;
    std::function<void(std::string_view)> on_text;  ///< gets what the child prints
    int cancel = -1;                                ///< the child is stopped if this is readable
    int output = -1;  ///< a file that gets standard output, in place of `on_text`
    StartUpCost start_up{};
    bool may_wait = false;      ///< for as long as it likes
    bool will_execute = false;  ///< it is a fork of ours that is about to become the program
};

/// In a new process: makes it die with its parent, read nothing, and print into the pipes.
void become_child(pid_t parent, const Pipe& output, const Pipe& errors);

/// A process's peak memory survives `exec`, so a small program would seem as large as the code of
/// ours that ran before it. Open this in a new process, before that is confined, for `execute`.
Descriptor open_peak_reset();

/// Runs a program in this process. The `inherited` descriptors become 3 and up, and no others stay.
/// A `peak_reset` takes about a tenth of the time that the smallest program does.
[[noreturn]] void execute(const Words& words, std::vector<int> inherited = {}, int peak_reset = -1);

/// Reads nothing on standard input, prints into pipes, leads its own process group, and dies with
/// its parent. When it is done, so is everything that it started.
class Child {
public:
    /// `body` runs in the new process and must not return. The caller must have no threads.
    explicit Child(const std::function<void()>& body, bool measures_waits = false);
    /// `start` gets the descriptors to print to, has such a process made, and returns its id.
    explicit Child(const std::function<pid_t(int output, int errors)>& start);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    ProcessExit wait(const WatchOptions& watch, const JobState& state);

private:
    ProcessExit::Stopped watch_until_exit(const WatchOptions& watch, const JobState& state);
    void relay(std::size_t stream, const WatchOptions& watch);
    void note_waking();
    void note_unmapped_code(const StartUpCost& start_up);
    void charge(const StartUpCost& start_up);
    void kill_and_reap();

    Descendants descendants_;
    // Its standard output and standard error. Both ends stay open here: a pipe's end would tell us
    // nothing, since another process may hold it, and would wake us just before the exit does.
    std::array<Pipe, 2> streams_;
    std::optional<OutputPipe> output_;
    Stopwatch clock_;
    std::optional<WatcherDelay> delay_;  ///< if it measures waits for a core
    pid_t id_ = 0;
    ProcessExit exit_;
    Usage sampled_peak_;
    Stopwatch since_noted_;
    std::uint64_t unmapped_code_bytes_ = 0;
};

}  // namespace host
