#include "process/child/descendants.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ctime>

#include "process/child/proc.hpp"

namespace host {
namespace {

std::vector<pid_t> with_descendants(std::vector<pid_t> processes) {
    for (std::size_t i = 0; i < processes.size(); ++i) {
        std::ranges::copy(proc::children_of(processes[i]), std::back_inserter(processes));
    }
    return processes;
}

bool has_children() {
    siginfo_t ignored{};
    return waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
}

/// Zero if the process has gone.
double own_cpu_s(pid_t process) {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double seconds_of(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Descendants::Descendants() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    spared_ = children();
}

std::vector<pid_t> Descendants::children() const {
    std::vector<pid_t> found;
    if (has_children()) found = proc::children_of(getpid());
    std::erase_if(found, [&](pid_t child) { return std::ranges::count(spared_, child) > 0; });
    return found;
}

Usage Descendants::sample() {
    const auto processes = with_descendants(children());
    Usage total;
    for (const pid_t process : processes) {
        const Usage own = proc::usage_of(process);
        total.cpu_s += own.cpu_s;
        total.memory_bytes += processes.size() == 1
                                  ? own.memory_bytes
                                  : proc::proportional_size(process).value_or(own.memory_bytes);
        double& seen_s = own_cpu_s_[process];
        const double more_s = std::max(0.0, own_cpu_s(process) - seen_s);
        seen_s += more_s;
        cpu_seen_s_ += more_s;
    }
    return total;
}

std::uint64_t Descendants::data_bytes() const {
    std::uint64_t total = 0;
    for (const pid_t process : with_descendants(children())) {
        total += proc::data_size(process).value_or(proc::usage_of(process).memory_bytes);
    }
    return total;
}

bool Descendants::any_runnable() const {
    return std::ranges::any_of(with_descendants(children()), proc::is_runnable);
}

int Descendants::reap(pid_t child, Usage& usage) {
    int status = 0;
    rusage used{};
    while (wait4(child, &status, __WALL, &used) < 0 && errno == EINTR) {
    }
    usage.cpu_s += seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
    usage.memory_bytes =
        std::max(usage.memory_bytes, static_cast<std::uint64_t>(used.ru_maxrss) * 1024);
    return status;
}

void Descendants::end(Usage& usage) const {
    // Only children are killed, since nobody else can reap one and free its id for reuse. When one
    // dies, its children become ours, and the next round kills them.
    for (auto round = children(); !round.empty(); round = children()) {
        for (const pid_t child : round) kill(child, SIGKILL);
        for (const pid_t child : round) reap(child, usage);
    }
}

}  // namespace host
