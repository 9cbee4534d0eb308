#include "process/child/proc.hpp"

#include <fcntl.h>
#include <sys/single_threaded.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/files/file_system.hpp"
#include "base/system/descriptor.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host::proc {
namespace {

/// Empty if the process has gone.
std::string read_from_start(const Descriptor& file) {
    std::string text;
    std::array<char, 4096> chunk;
    for (ssize_t count = 0;
         (count = pread(file.get(), chunk.data(), chunk.size(), std::ssize(text))) > 0;) {
        text.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return text;
}

std::string read_proc(const fs::path& path) {
    return read_from_start(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)));
}

std::uint64_t leading_number(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    std::uint64_t number = 0;
    std::from_chars(text.begin(), text.end(), number);
    return number;
}

/// From the first line such as "Pss:    12 kB".
std::optional<std::uint64_t> bytes_after(std::string_view text, std::string_view label) {
    const auto start = text.find(label);
    if (start == std::string::npos) return std::nullopt;
    return leading_number(text.substr(start + label.size())) * 1024;
}

std::vector<fs::path> threads_of(pid_t process) {
    return visible_entries(format("/proc/{}/task", process));
}

/// The fields of a `stat` file, by their numbers in proc(5).
class Stat {
public:
    explicit Stat(const fs::path& folder) : text_(read_proc(folder / "stat")) {
        // Field 2, the name, may hold anything.
        after_name_ = split(std::string_view(text_).substr(text_.rfind(')') + 1), ' ');
    }
    Stat(const Stat&) = delete;
    Stat& operator=(const Stat&) = delete;

    [[nodiscard]] std::string_view word(std::size_t field) const {
        return field - 2 < after_name_.size() ? after_name_[field - 2] : "";
    }
    [[nodiscard]] std::uint64_t number(std::size_t field) const {
        return leading_number(word(field));
    }

private:
    std::string text_;
    std::vector<std::string_view> after_name_;
};

/// That file is an option of the kernel's build. Without it, every process has to be asked.
bool kernel_lists_children() {
    static const bool lists = static_cast<bool>(Descriptor(
        open(format("/proc/{0}/task/{0}/children", getpid()).c_str(), O_RDONLY | O_CLOEXEC)));
    return lists;
}

/// For a process of one thread. A worker asks twice for each job, so the file stays open.
std::string list_own_children() {
    static pid_t owner = 0;  // a fork needs its own
    static Descriptor file;
    if (std::exchange(owner, getpid()) != getpid()) {
        file = open_file("/proc/thread-self/children", O_RDONLY, "read");
    }
    return read_from_start(file);
}

/// The file starts with the number of the system call that it is in, and then the arguments.
Activity activity_of_sleeper(const fs::path& thread) {
    const std::string text = read_proc(thread / "syscall");
    if (text.starts_with("running")) return Activity::running;
    const auto words = split(text, ' ');
    if (words.size() < 2) return Activity::may_be_reading;
    const bool first_is_zero = words[1] == "0x0";
    switch (leading_number(words[0])) {
        case SYS_read:
        case SYS_readv:
            return first_is_zero ? Activity::only_reading : Activity::may_be_reading;
        case SYS_pselect6:  // with no descriptors, it is a way to sleep
            return first_is_zero ? Activity::idle : Activity::may_be_reading;
        case SYS_clock_nanosleep:
        case SYS_nanosleep:
        case SYS_futex:
        case SYS_wait4:
        case SYS_waitid:
        case SYS_write:
        case SYS_writev:
            return Activity::idle;
        default:
            return Activity::may_be_reading;
    }
}

}  // namespace

Activity activity_below(pid_t ancestor) {
    std::vector<Activity> threads;
    std::vector<pid_t> processes = children_of(ancestor);
    std::erase_if(processes, [&](pid_t child) { return getpgid(child) == ancestor; });
    for (std::size_t i = 0; i < processes.size(); ++i) {
        for (const auto& thread : threads_of(processes[i])) {
            const Stat stat(thread);
            const std::string_view state = stat.word(3);
            if (state == "Z") continue;
            const bool is_stopped = state == "T" || state == "t";
            threads.push_back(state == "S" ? activity_of_sleeper(thread)
                              : is_stopped ? Activity::idle
                                           : Activity::running);
            if (threads.back() == Activity::running) return Activity::running;
        }
        std::ranges::copy(children_of(processes[i]), std::back_inserter(processes));
    }
    if (threads.size() <= 1) return threads.empty() ? Activity::running : threads.front();
    return std::min(std::ranges::max(threads), Activity::may_be_reading);
}

std::vector<pid_t> threads_below(pid_t ancestor) {
    std::vector<pid_t> threads;
    std::vector<pid_t> processes = children_of(ancestor);
    std::erase_if(processes, [&](pid_t child) { return getpgid(child) == ancestor; });
    for (std::size_t i = 0; i < processes.size(); ++i) {
        for (const auto& thread : threads_of(processes[i])) {
            threads.push_back(static_cast<pid_t>(leading_number(thread.filename().native())));
        }
        std::ranges::copy(children_of(processes[i]), std::back_inserter(processes));
    }
    return threads;
}

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> found;
    const auto add = [&](std::string_view word) {
        if (const auto id = leading_number(word)) found.push_back(static_cast<pid_t>(id));
    };
    if (kernel_lists_children() && __libc_single_threaded && parent == getpid()) {
        const std::string list = list_own_children();
        std::ranges::for_each(split(list, ' '), add);
        return found;
    }
    if (kernel_lists_children()) {
        for (const auto& thread : threads_of(parent)) {
            const auto list = read_proc(thread / "children");
            std::ranges::for_each(split(list, ' '), add);
        }
        return found;
    }
    for (const auto& entry : visible_entries("/proc")) {
        const std::string name = entry.filename();
        if (leading_number(name) > 0 && std::cmp_equal(Stat(entry).number(4), parent)) add(name);
    }
    return found;
}

Usage usage_of(pid_t process) {
    const Stat stat(format("/proc/{}", process));
    const auto ticks = stat.number(14) + stat.number(15) + stat.number(16) + stat.number(17);
    return {.cpu_s = static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)),
            .memory_bytes = stat.number(24) * static_cast<std::uint64_t>(getpagesize())};
}

ResidentSize resident_size(pid_t process) {
    const std::string text = read_proc(format("/proc/{}/statm", process));
    const auto pages = split(text, ' ');
    if (pages.size() < 3) return {};
    const auto page_bytes = static_cast<std::uint64_t>(getpagesize());
    return {leading_number(pages[1]) * page_bytes, leading_number(pages[2]) * page_bytes};
}

std::optional<std::uint64_t> proportional_size(pid_t process) {
    return bytes_after(read_proc(format("/proc/{}/smaps_rollup", process)), "\nPss:");
}

std::optional<std::uint64_t> data_size(pid_t process) {
    const std::string text = read_proc(format("/proc/{}/smaps", process));
    if (text.empty()) return std::nullopt;
    std::uint64_t total = 0;
    // Each mapping has some lines of figures, and then one of flags.
    std::string_view rest = text;
    for (std::size_t end = 0; (end = rest.find("\nVmFlags:")) != std::string::npos;) {
        const auto mapping = rest.substr(0, rest.find('\n', end + 1));
        const std::uint64_t share = bytes_after(mapping, "\nPss:").value_or(0);
        const std::uint64_t written = bytes_after(mapping, "\nAnonymous:").value_or(0);
        const bool is_shared_memory = mentions(mapping.substr(end), " sh ");
        total += is_shared_memory ? share : std::min(share, written);
        rest.remove_prefix(mapping.size());
    }
    return total;
}

ResidentPeak resident_peak(pid_t process) {
    const std::string text = read_proc(format("/proc/{}/status", process));
    return {bytes_after(text, "\nVmRSS:").value_or(0), bytes_after(text, "\nVmHWM:").value_or(0)};
}

bool has_executed(pid_t process) {
    constexpr std::size_t flags = 9;
    constexpr std::uint64_t forked_but_no_exec = 0x40;  // PF_FORKNOEXEC
    return (Stat(format("/proc/{}", process)).number(flags) & forked_but_no_exec) == 0;
}

bool is_runnable(pid_t process) {
    return std::ranges::any_of(threads_of(process),
                               [](const fs::path& thread) { return Stat(thread).word(3) == "R"; });
}

}  // namespace host::proc
