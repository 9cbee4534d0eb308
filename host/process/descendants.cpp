#include "process/descendants.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>

#include "base/descriptor.hpp"
#include "base/format.hpp"
#include "base/text.hpp"

namespace host {
namespace {

constexpr std::uint64_t kibibyte = 1024;

/// Empty if the process has gone.
std::string read_proc(const fs::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    std::array<char, 4096> chunk{};
    for (ssize_t count = 0; (count = read(file.get(), chunk.data(), chunk.size())) > 0;) {
        text.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return text;
}

std::uint64_t leading_number(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::uint64_t number = 0;
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

std::vector<fs::path> threads_of(pid_t process) {
    std::vector<fs::path> threads;
    std::error_code gone;
    for (fs::directory_iterator entry(format("/proc/{}/task", process), gone), end; entry != end;
         entry.increment(gone)) {
        threads.push_back(entry->path());
    }
    return threads;
}

void add_children_of(pid_t parent, std::vector<pid_t>& found) {
    for (const auto& thread : threads_of(parent)) {
        const auto list = read_proc(thread / "children");
        for (const auto word : split(list, ' ')) {
            if (!word.empty()) found.push_back(static_cast<pid_t>(leading_number(word)));
        }
    }
}

std::vector<pid_t> with_descendants(std::vector<pid_t> processes) {
    for (std::size_t i = 0; i < processes.size(); ++i) add_children_of(processes[i], processes);
    return processes;
}

bool has_children() {
    siginfo_t ignored{};
    return waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
}

/// Its own CPU time with that of the children that it has waited for, and its resident size.
Usage read_stat(pid_t process) {
    const auto text = read_proc(format("/proc/{}/stat", process));
    // Field 2, the name, may hold anything. Numbers are those of proc(5).
    const auto after_name = split(std::string_view(text).substr(text.rfind(')') + 1), ' ');
    const auto field = [&](std::size_t number) {
        return number - 2 < after_name.size() ? leading_number(after_name[number - 2]) : 0;
    };
    const auto ticks = field(14) + field(15) + field(16) + field(17);
    return {.cpu_s = static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)),
            .memory_bytes = field(24) * static_cast<std::uint64_t>(getpagesize())};
}

/// Resident size with shared pages divided among their sharers, so that a fork doubles nothing.
std::optional<std::uint64_t> proportional_size(pid_t process) {
    constexpr std::string_view label = "\nPss:";
    const auto text = read_proc(format("/proc/{}/smaps_rollup", process));
    const auto start = text.find(label);
    if (start == std::string::npos) return std::nullopt;
    return leading_number(std::string_view(text).substr(start + label.size())) * kibibyte;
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
    if (has_children()) add_children_of(getpid(), found);
    std::erase_if(found, [&](pid_t child) { return std::ranges::count(spared_, child) > 0; });
    return found;
}

Usage Descendants::sample() const {
    const auto processes = with_descendants(children());
    Usage total;
    for (const pid_t process : processes) {
        const Usage own = read_stat(process);
        total.cpu_s += own.cpu_s;
        total.memory_bytes += processes.size() == 1
                                  ? own.memory_bytes
                                  : proportional_size(process).value_or(own.memory_bytes);
    }
    return total;
}

bool Descendants::any_runnable() const {
    for (const pid_t process : with_descendants(children())) {
        for (const auto& thread : threads_of(process)) {
            const auto text = read_proc(thread / "stat");
            if (text.substr(text.rfind(')') + 1).starts_with(" R")) return true;
        }
    }
    return false;
}

int Descendants::reap(pid_t child, Usage& usage) {
    int status = 0;
    rusage used{};
    while (wait4(child, &status, __WALL, &used) < 0 && errno == EINTR) {
    }
    usage.cpu_s += seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
    usage.memory_bytes =
        std::max(usage.memory_bytes, static_cast<std::uint64_t>(used.ru_maxrss) * kibibyte);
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
