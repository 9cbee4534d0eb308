#include "process/child/blame.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "base/error.hpp"
#include "base/text/format.hpp"

namespace host {
namespace {

std::optional<std::uint64_t> limit_on(decltype(RLIMIT_STACK) resource, rlim_t rlimit::* which) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.*which == RLIM_INFINITY) return std::nullopt;
    return limit.*which;
}

/// A shell passes on its child's signal as an exit code.
bool died_of(const RunResult& run, int signal) {
    return run.signal == signal || run.exit_code == 128 + signal;
}

bool mentions_any(const RunResult& run, std::initializer_list<std::string_view> phrases) {
    const std::string said = run.message + run.diagnostics;
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return mentions(said, phrase); });
}

bool lacked_address_space(const Job& job, const RunResult& run, std::uint64_t bytes) {
    // Runtimes reserve gigabytes that they never touch.
    const std::uint64_t allowed = job.limits.memory_bytes.value_or(default_memory_limit);
    if (bytes > allowed + 4096 * mebibyte) return false;
    return (bytes < allowed && died_of(run, SIGSEGV)) ||
           mentions_any(run, {"bad_alloc", "MemoryError", "annot allocate", "ould not reserve",
                              "memory allocation of", "out of memory", "failed to map"});
}

bool lacks_its_runtime(const RunResult& run) {
    return run.exit_code == 127 && (run.diagnostics.starts_with("/usr/bin/env: ") ||
                                    mentions_any(run, {"error while loading shared libraries"}));
}

/// A script that stands in for an interpreter may lead to one that a sealed program cannot read.
bool cannot_reach_interpreter(const Program& program, const RunResult& run) {
    const auto* const command = std::get_if<CommandLine>(&program);
    return command && command->toolchain && run.exit_code >= 126 && run.exit_code <= 127 &&
           run.diagnostics.starts_with(command->words.front() + ':') &&
           !command->words.front().starts_with(command->code.front().path);
}

std::optional<std::string> changed_file(const Program& program) {
    if (const auto* const function = std::get_if<PluginFunction>(&program)) {
        const PluginFile& file = function->file;
        return stamp_of(file.path) != file.stamp ? std::optional(file.path) : std::nullopt;
    }
    for (const StampedFile& file : std::get<CommandLine>(program).code) {
        if (file.has_changed()) return file.path;
    }
    return std::nullopt;
}

}  // namespace

const MachineLimits& machine_limits() {
    static const MachineLimits limits = [] {
        const auto address = limit_on(RLIMIT_AS, &rlimit::rlim_cur);
        const auto data = limit_on(RLIMIT_DATA, &rlimit::rlim_cur);
        return MachineLimits{limit_on(RLIMIT_STACK, &rlimit::rlim_max),
                             limit_on(RLIMIT_FSIZE, &rlimit::rlim_cur),
                             address && data ? std::min(address, data) : std::max(address, data),
                             limit_on(RLIMIT_CPU, &rlimit::rlim_cur)};
    }();
    return limits;
}

std::uint64_t count_oom_kills() {
    std::ifstream counters("/proc/vmstat");
    std::uint64_t count = 0;
    for (std::string name; counters >> name >> count;) {
        if (name == "oom_kill") return count;
    }
    return 0;
}

std::optional<std::string> find_machine_fault(const Job& job, const RunResult& run,
                                              const MachineLimits& machine) {
    if (run.status != RunStatus::crashed && run.status != RunStatus::failed) return std::nullopt;
    const auto& [stack, file, address, cpu] = machine;
    // A plugin's stack is mapped for it, and so has no such limit.
    if (stack && *stack < job.limits.stack_bytes() && !is_plugin(job.program) &&
        died_of(run, SIGSEGV) && run.usage.memory_bytes >= *stack / 2) {
        return format("this machine limits the stack to {} (ulimit -Hs)", format_bytes(*stack));
    }
    if (file && *file <= size_limit && died_of(run, SIGXFSZ)) return describe_file_limit(*file);
    // The kernel counts toward that limit in ticks, which run ahead of the true time under load.
    if (cpu && (died_of(run, SIGXCPU) || died_of(run, SIGKILL)) &&
        run.usage.cpu_s > 0.75 * static_cast<double>(*cpu)) {
        return format("this machine limits CPU time to {} s (ulimit -t)", *cpu);
    }
    if (address && lacked_address_space(job, run, *address)) {
        return format("this machine limits memory to {} (ulimit -v or -d)", format_bytes(*address));
    }
    if (cannot_reach_interpreter(job.program, run)) {
        return "its interpreter is a script that leads elsewhere; name the real one in "
               "languages.ini";
    }
    if (lacks_its_runtime(run)) return "this machine lacks its interpreter or one of its libraries";
    return std::nullopt;
}

void shift_blame(const Job& job, RunResult& run) {
    if (const auto file = changed_file(job.program)) {
        run.become_error(format("{} changed during the run; run it again", *file));
    } else if (const auto fault = find_machine_fault(job, run, machine_limits())) {
        run.become_error(format("it {}, and {}", run.predicate(), *fault));
    }
}

}  // namespace host
