#include "base/system/core_wait.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

Descriptor open_if_present(const std::string& path) {
    return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
}

/// The numbers of a one-line file of /proc, with zeros for those that it lacks.
template <std::size_t Count>
std::array<double, Count> leading_numbers(const Descriptor& file) {
    std::array<char, 128> line{};
    if (pread(file.get(), line.data(), line.size() - 1, 0) < 0) return {};
    std::ranges::replace(line, '/', ' ');
    const auto words = split(line.data(), ' ');
    std::array<double, Count> numbers{};
    for (std::size_t i = 0; i < std::min(Count, words.size()); ++i) {
        numbers[i] = parse_number(words[i]).value_or(0);
    }
    return numbers;
}

}  // namespace

double WorkTimes::without_waits_s() const {
    return was_preempted && !has_blocked ? std::min(wall_s, cpu_s) : wall_s;
}

WorkStopwatch::Counters WorkStopwatch::read_counters() {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    const auto microseconds = 1'000'000 * (used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                              used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    return {static_cast<double>(microseconds) / 1e6, used.ru_nivcsw, used.ru_nvcsw};
}

double WorkStopwatch::seconds() const {
    const double wall_s = wall_.seconds();
    const Counters now = read_counters();
    return WorkTimes{wall_s, now.cpu_s - start_.cpu_s, now.preemptions > start_.preemptions,
                     now.blocks > start_.blocks}
        .without_waits_s();
}

SchedulerLog::SchedulerLog() : file_(open_if_present("/proc/thread-self/schedstat")) {}

SchedulerLog::SchedulerLog(pid_t process)
    : file_(open_if_present(format("/proc/{}/schedstat", process))) {}

ThreadTimes SchedulerLog::read() const {
    const auto [running_ns, waiting_ns] = leading_numbers<2>(file_);
    return {running_ns / 1e9, waiting_ns / 1e9};
}

double ProcessTimes::waits_s() const {
    // While its other threads ran, the first may have been waiting for their cores.
    const double others_s = std::max(0.0, cpu_s - first_thread.running_s);
    const double seen_s = first_thread.waiting_s + watcher_delay_s - others_s;
    // The watcher may have been delayed while the process ran.
    return std::max(0.0, std::min(seen_s, wall_s - cpu_s));
}

bool every_core_is_wanted() {
    // Three load averages, then how many threads are ready to run, this one included.
    const double ready = leading_numbers<4>(open_if_present("/proc/loadavg")).back();
    return ready > static_cast<double>(sysconf(_SC_NPROCESSORS_ONLN));
}

}  // namespace host
