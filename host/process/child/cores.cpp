#include "process/child/cores.hpp"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>

#include "process/child/cpu_quota.hpp"

namespace host {

std::vector<int> allowed_cores() {
    std::vector<int> cores{std::max(sched_getcpu(), 0)};
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    for (int step = 1; step < CPU_SETSIZE; ++step) {
        const int core = (cores.front() + step) % CPU_SETSIZE;
        if (CPU_ISSET(core, &allowed)) cores.push_back(core);
    }
    return cores;
}

std::size_t usable_cores() {
    const std::size_t allowed = allowed_cores().size();
    return std::min(allowed, cpu_quota("/").value_or(allowed));
}

void keep_to_core(int core) {
    cpu_set_t one{};
    CPU_SET(core, &one);
    sched_setaffinity(0, sizeof one, &one);
}

void share_core_with(pid_t process) {
    cpu_set_t ours{};
    if (sched_getaffinity(0, sizeof ours, &ours) == 0) {
        sched_setaffinity(process, sizeof ours, &ours);
    }
}

void free_forks_from_core() {
    static cpu_set_t given;
    // That id is also the host's main thread's, which is never confined.
    if (sched_getaffinity(getppid(), sizeof given, &given) != 0) return;
    pthread_atfork(nullptr, nullptr, [] { sched_setaffinity(0, sizeof given, &given); });
}

}  // namespace host
