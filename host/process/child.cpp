#include "process/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "base/signals.hpp"

namespace host {
namespace {

using Stopped = ProcessExit::Stopped;

constexpr int tick_ms = 10;

void become_child(pid_t parent, const Pipe& output, const Pipe& errors) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);  // it died before the line above
    restore_default_signals();
    close(STDIN_FILENO);
    if (open("/dev/null", O_RDONLY) != STDIN_FILENO) _exit(1);
    dup2(output.write_end.get(), STDOUT_FILENO);
    dup2(errors.write_end.get(), STDERR_FILENO);
}

}  // namespace

Child::Child(const std::function<void()>& body) : streams_{make_pipe(), make_pipe()} {
    const pid_t parent = getpid();
    clock_ = {};
    id_ = fork();
    if (id_ < 0) throw_errno("start", "a process");
    if (id_ == 0) {
        become_child(parent, streams_[0], streams_[1]);
        body();
        _exit(1);
    }
}

Child::~Child() {
    if (id_ > 0) kill_and_reap();
}

ProcessExit Child::wait(const WatchOptions& watch, const JobState& state) {
    exit_.stopped = watch_until_exit(watch, state);
    exit_.usage.wall_s = clock_.seconds();
    kill_and_reap();
    for (std::size_t stream = 0; stream < streams_.size(); ++stream) {
        pollfd pending{streams_[stream].read_end.get(), POLLIN, 0};
        while (poll(&pending, 1, 0) > 0 && relay(stream, watch)) {
        }
    }
    exit_.usage.cpu_s = watch.spent_cpu_s + std::max(exit_.usage.cpu_s, sampled_peak_.cpu_s);
    exit_.usage.memory_bytes = std::max(exit_.usage.memory_bytes, sampled_peak_.memory_bytes);
    return exit_;
}

Stopped Child::watch_until_exit(const WatchOptions& watch, const JobState& state) {
    const Descriptor exited(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
    if (!exited) throw_errno("watch", "a process (this needs Linux 5.3)");
    Stopwatch since_tick;
    while (true) {
        std::array<pollfd, 5> watched{{{streams_[0].read_end.get(), POLLIN, 0},
                                       {streams_[1].read_end.get(), POLLIN, 0},
                                       {exited.get(), POLLIN, 0},
                                       {watch.cancel, POLLIN, 0},
                                       {interrupt_descriptor(), POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), tick_ms) < 0 && errno != EINTR) {
            throw_errno("wait for", "a process");
        }
        throw_if_interrupted();
        for (std::size_t stream = 0; stream < streams_.size(); ++stream) {
            if (watched[stream].revents != 0) relay(stream, watch);
        }
        if (watched[2].revents != 0) return Stopped::no;
        if (watched[3].revents != 0) return Stopped::cancelled;
        if (since_tick.seconds() * 1000 < tick_ms) continue;
        since_tick = {};
        if (const auto reason = check_limits(watch.limits, state); reason != Stopped::no) {
            return reason;
        }
    }
}

Stopped Child::check_limits(const Limits& limits, const JobState& state) {
    const double elapsed = clock_.seconds();
    if (state.phase == JobState::Phase::loading && elapsed > load_limit_s) {
        return Stopped::while_loading;
    }
    if (!limits.cpu_s && !limits.memory_bytes) return Stopped::no;

    // A sum counts only if it lasts for two samples: between vfork and exec, a parent and its child
    // both show the same memory. One process's own peak comes exactly, from the kernel.
    const Usage now = descendants_.sample();
    const auto lasting = std::min(now.memory_bytes, std::exchange(last_memory_, now.memory_bytes));
    sampled_peak_.memory_bytes = std::max(sampled_peak_.memory_bytes, lasting);
    if (limits.memory_bytes && lasting > *limits.memory_bytes) return Stopped::at_limit;
    if (limits.cpu_s && now.cpu_s > *limits.cpu_s) {
        sampled_peak_.cpu_s = now.cpu_s;
        return Stopped::at_limit;
    }
    if (const auto wall_s = limits.wall_s(); !wall_s || elapsed <= *wall_s) return Stopped::no;

    // On a busy machine a job may only be short of a core. If so, its CPU limit will end it.
    idle_ticks_ = descendants_.any_runnable() ? 0 : idle_ticks_ + 1;
    return idle_ticks_ >= 5 ? Stopped::at_wall_limit : Stopped::no;
}

bool Child::relay(std::size_t stream, const WatchOptions& watch) {
    std::array<char, 16'384> chunk;
    const auto count = read(streams_[stream].read_end.get(), chunk.data(), chunk.size());
    if (count <= 0) return false;
    if (stream == 0) exit_.printed = true;
    watch.on_text({chunk.data(), static_cast<std::size_t>(count)});
    return true;
}

void Child::kill_and_reap() {
    // Until it is reaped, its id and that of its group cannot belong to anyone else.
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    exit_.status = Descendants::reap(std::exchange(id_, 0), exit_.usage);
    descendants_.end(exit_.usage);
}

}  // namespace host
