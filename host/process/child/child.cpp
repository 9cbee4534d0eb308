#include "process/child/child.hpp"

#include <fcntl.h>
#include <link.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <span>

#include "base/error.hpp"
#include "base/system/signals.hpp"
#include "process/child/watchers.hpp"

namespace host {
namespace {

using Stopped = ProcessExit::Stopped;

bool has_no_room(const Pipe& pipe) {
    pollfd room{pipe.write_end.get(), POLLOUT, 0};
    return poll(&room, 1, 0) == 0;
}

/// Of the executable or a library. The pages come back from its file if they are used again.
int unmap_code(dl_phdr_info* object, std::size_t /*size*/, void* /*context*/) {
    const auto page_bytes = static_cast<std::uintptr_t>(getpagesize());
    for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
        if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) != 0) continue;
        const std::uintptr_t start = object->dlpi_addr + segment.p_vaddr;
        const std::uintptr_t offset = start % page_bytes;
        syscall(SYS_madvise, start - offset, segment.p_memsz + offset, MADV_DONTNEED);
    }
    return 0;
}

}  // namespace

void become_child(pid_t parent, const Pipe& output, const Pipe& errors) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(1);  // it died before the line above
    restore_default_signals();
    close(STDIN_FILENO);
    if (open("/dev/null", O_RDONLY) != STDIN_FILENO) _exit(1);
    dup2(output.write_end.get(), STDOUT_FILENO);
    dup2(errors.write_end.get(), STDERR_FILENO);
}

Descriptor open_peak_reset() {
    return Descriptor(open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC));
}

void execute(const Words& words, std::vector<int> inherited, int peak_reset) {
    const auto arguments = c_strings(words);
    int next = STDERR_FILENO + 1;
    // Copy them out of the way first, since one may now have the number that another needs.
    const int spare = next + static_cast<int>(inherited.size());
    for (int& descriptor : inherited) descriptor = fcntl(descriptor, F_DUPFD, spare);
    for (const int descriptor : inherited) dup2(descriptor, next++);
    if (peak_reset >= 0) {
        dl_iterate_phdr(unmap_code, nullptr);
        // This lowers the peak to the present size. If it fails, the figure is only too high.
        syscall(SYS_write, peak_reset, "5", 1);
    }
    closefrom(next);
    execv(arguments[0], arguments.data());  // execvp would hand a file that it cannot run to sh
    throw_errno("run", words[0]);
}

Child::Child(const std::function<void()>& body, bool measures_waits)
    : streams_{make_pipe(), make_pipe()} {
    if (measures_waits) delay_.emplace();
    const pid_t parent = getpid();
    clock_ = {};
    id_ = fork();
    if (id_ < 0) throw_errno("start", "a process");
    if (id_ == 0) {
        setpgid(0, 0);
        become_child(parent, streams_[0], streams_[1]);
        body();
        _exit(1);
    }
}

Child::Child(const std::function<pid_t(int, int)>& start) : streams_{make_pipe(), make_pipe()} {
    try {
        id_ = start(streams_[0].write_end.get(), streams_[1].write_end.get());
    } catch (...) {
        descendants_.end(exit_.usage);  // the process may have been made all the same
        throw;
    }
}

Child::~Child() {
    if (id_ > 0) kill_and_reap();
}

ProcessExit Child::wait(const WatchOptions& watch, const JobState& state) {
    if (watch.output >= 0) {
        output_.emplace(streams_[0].read_end.get(), watch.output, watch.limits.output_bytes);
    }
    exit_.stopped = watch_until_exit(watch, state);
    exit_.usage.wall_s = clock_.seconds();
    ProcessTimes times{.wall_s = exit_.usage.wall_s};
    if (delay_) {
        times.watcher_delay_s = delay_->seconds();
        times.first_thread = SchedulerLog(id_).read();
    }
    kill_and_reap();
    for (std::size_t stream = 0; stream < streams_.size(); ++stream) {
        pollfd pending{streams_[stream].read_end.get(), POLLIN, 0};
        while (poll(&pending, 1, 0) > 0) relay(stream, watch);
    }
    if (output_ && output_->is_past_limit()) exit_.stopped = Stopped::at_output_limit;
    exit_.usage.cpu_s = std::max(exit_.usage.cpu_s, sampled_peak_.cpu_s);
    exit_.usage.memory_bytes = std::max(exit_.usage.memory_bytes, sampled_peak_.memory_bytes);
    times.cpu_s = exit_.usage.cpu_s;
    exit_.waits_s = times.waits_s();
    charge(watch.start_up);
    return exit_;
}

/// A fork inherits its parent's data, but maps code only as it runs it. A plain start would hold at
/// least as much code as the parent does.
void Child::note_unmapped_code(const StartUpCost& start_up) {
    const std::uint64_t parents = start_up.memory.file_bytes;
    if (parents == 0 || since_noted_.seconds() * 1000 < LimitWatcher::interval_ms) return;
    since_noted_ = {};
    const std::uint64_t own = proc::resident_size(id_).file_bytes;
    if (own > 0) unmapped_code_bytes_ = parents - std::min(own, parents);
}

void Child::charge(const StartUpCost& start_up) {
    Usage& usage = exit_.usage;
    usage.cpu_s += start_up.cpu_s;
    usage.wall_s += start_up.wall_s;
    usage.memory_bytes = std::max(usage.memory_bytes + unmapped_code_bytes_, start_up.memory.bytes);
}

void Child::note_waking() {
    if (delay_) delay_->note_waking(has_no_room(streams_[0]));
}

Stopped Child::watch_until_exit(const WatchOptions& watch, const JobState& state) {
    const Descriptor exited(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
    if (!exited) throw_errno("watch", "a process (this needs Linux 5.3)");
    LimitWatcher watcher(descendants_, watch.limits, watch.may_wait,
                         watch.will_execute ? std::optional(id_) : std::nullopt);
    while (true) {
        const bool collecting = output_ && !output_->wants_waking();
        std::array<pollfd, 5> watched{{{collecting ? -1 : streams_[0].read_end.get(), POLLIN, 0},
                                       {streams_[1].read_end.get(), POLLIN, 0},
                                       {exited.get(), POLLIN, 0},
                                       {watch.cancel, POLLIN, 0},
                                       {interrupt_descriptor(), POLLIN, 0}}};
        const int timeout_ms = collecting ? 1 : LimitWatcher::interval_ms;
        if (poll(watched.data(), watched.size(), timeout_ms) < 0 && errno != EINTR) {
            throw_errno("wait for", "a process");
        }
        throw_if_interrupted();
        if (watched[2].revents != 0) return Stopped::no;
        if (watched[3].revents != 0) return Stopped::cancelled;
        note_waking();
        if (watched[0].revents != 0 || collecting) relay(0, watch);
        if (watched[1].revents != 0) relay(1, watch);
        if (output_ && output_->is_past_limit()) return Stopped::at_output_limit;
        const Stopped reason = watcher.check(state.phase == JobState::Phase::loading);
        sampled_peak_ = watcher.peak();
        note_unmapped_code(watch.start_up);
        if (reason != Stopped::no) return reason;
    }
}

void Child::relay(std::size_t stream, const WatchOptions& watch) {
    if (stream == 0 && output_) return output_->drain();
    std::array<char, 16'384> chunk;
    const auto count = read(streams_[stream].read_end.get(), chunk.data(), chunk.size());
    if (count <= 0) return;
    if (stream == 0) exit_.printed = true;
    watch.on_text({chunk.data(), static_cast<std::size_t>(count)});
}

void Child::kill_and_reap() {
    // Until it is reaped, its id and that of its group cannot belong to anyone else.
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    exit_.status = Descendants::reap(std::exchange(id_, 0), exit_.usage);
    descendants_.end(exit_.usage);
}

}  // namespace host
