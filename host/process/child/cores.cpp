#include "process/child/cores.hpp"

#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/text/text.hpp"

namespace host {
namespace {

enum class CgroupVersion : std::uint8_t { one, two };

bool lists_cpu(std::string_view controllers) {
    return std::ranges::count(split(controllers, ','), "cpu") > 0;
}

/// A line is ID:CONTROLLERS:PATH, and version 2 names no controllers.
std::optional<fs::path> own_cgroup(const fs::path& root, CgroupVersion version) {
    std::ifstream file(root / "proc/self/cgroup");
    for (std::string line; std::getline(file, line);) {
        const auto fields = split(line, ':');
        if (fields.size() >= 3 &&
            (version == CgroupVersion::two ? fields[1].empty() : lists_cpu(fields[1]))) {
            return line.substr(fields[0].size() + fields[1].size() + 2);
        }
    }
    return std::nullopt;
}

/// With no quota, version 1 has -1 and version 2 has "max", which reads as 0.
std::optional<std::size_t> quota_in(const fs::path& folder, CgroupVersion version) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (version == CgroupVersion::two) {
        std::ifstream(folder / "cpu.max") >> quota >> period;
    } else {
        std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
        std::ifstream(folder / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) return std::nullopt;
    return (quota - 1) / period + 1;
}

fs::path unescape_mount_path(std::string_view field) {
    return replace_all(replace_all(std::string(field), "\\040", " "), "\\134", "\\");
}

}  // namespace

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
    // The parent's id names the host's main thread, which is never held to one core.
    if (sched_getaffinity(getppid(), sizeof given, &given) != 0) return;
    pthread_atfork(nullptr, nullptr, [] { sched_setaffinity(0, sizeof given, &given); });
}

std::optional<std::size_t> cpu_quota(const fs::path& root) {
    std::optional<std::size_t> tightest;
    std::ifstream mounts(root / "proc/self/mountinfo");
    for (std::string line; std::getline(mounts, line);) {
        // ID PARENT DEVICE TOP MOUNT-POINT ... - TYPE SOURCE OPTIONS
        const auto fields = split(line, ' ');
        if (fields.size() < 10) continue;
        const auto type = fields[fields.size() - 3];
        if (type != "cgroup2" && (type != "cgroup" || !lists_cpu(fields.back()))) continue;
        const auto version = type == "cgroup2" ? CgroupVersion::two : CgroupVersion::one;
        const auto own = own_cgroup(root, version);
        if (!own) continue;

        // In a container, the top of the mount may be a cgroup some way down the hierarchy.
        const fs::path below_top = own->lexically_relative(unescape_mount_path(fields[3]));
        if (below_top.empty() || *below_top.begin() == "..") continue;
        fs::path folder = root / unescape_mount_path(fields[4]).relative_path();
        for (const fs::path& step : "." / below_top) {
            const auto quota = quota_in(folder /= step, version);
            if (quota && (!tightest || quota < tightest)) tightest = quota;
        }
    }
    return tightest;
}

}  // namespace host
