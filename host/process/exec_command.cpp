#include "process/exec_command.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace host {
namespace {

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// Opening the file anew gives the program an offset of its own, and no way to write to it.
void attach_streams(const Io& io, const MemoryFile& input, const MemoryFile& output) {
    if (io.input_file.empty()) {
        const auto own = open_file(format("/proc/self/fd/{}", input.get()), O_RDONLY, "open");
        dup2(own.get(), STDIN_FILENO);
    }
    if (io.output_file.empty()) dup2(output.get(), STDOUT_FILENO);
}

/// A JVM sizes its heap by the machine's memory, and would let garbage alone exceed the limit.
void tell_java_its_memory(std::uint64_t bytes) {
    const auto options = format("-XX:MaxRAM={} -XX:MaxRAMPercentage=80 -XX:MinRAMPercentage=80 {}",
                                bytes, or_empty(std::getenv("JAVA_TOOL_OPTIONS")));
    setenv("JAVA_TOOL_OPTIONS", options.c_str(), 1);
}

[[noreturn]] void execute(const std::vector<std::string>& words, const Limits& limits) {
    if (limits.memory_bytes) tell_java_its_memory(*limits.memory_bytes);
    set_limit(RLIMIT_STACK, limits.stack_bytes());
    set_limit(RLIMIT_FSIZE, size_limit + 1);  // one over, so that an excess shows
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    execvp(arguments[0], arguments.data());
    throw_errno("run", words[0]);
}

}  // namespace

RunResult exec_command(const Job& job, const WatchOptions& watch, const SharedJobState& shared,
                       const MemoryFile& input, const MemoryFile& output) {
    JobState& state = shared.wiped();
    state.phase = JobState::Phase::running;
    state.may_exit = true;
    const auto body = [&] {
        try {
            attach_streams(job.io, input, output);
            execute(std::get<CommandLine>(job.program).words, watch.limits);
        } catch (const Error& error) {
            state.finish(RunStatus::error, error.what());
        }
    };
    const ProcessExit exit = Child(body).wait(watch, state);
    // A file at its size limit raises this signal, but Python, for one, ignores it.
    const bool signalled = WIFSIGNALED(exit.status) && WTERMSIG(exit.status) == SIGXFSZ;
    if (signalled || output.size() > size_limit) state.finish(RunStatus::output_limit);
    return classify_exit(exit, state, watch.limits);
}

}  // namespace host
