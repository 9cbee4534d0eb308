#include "process/launch.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "process/stack.hpp"

namespace host {
namespace {

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// Opening the file anew gives the program an offset of its own, and no way to write to it.
void attach_streams(const MemoryFile& input, const MemoryFile& output) {
    const Descriptor own(open(format("/proc/self/fd/{}", input.get()).c_str(), O_RDONLY));
    if (!own) throw_errno("open", "the input");
    dup2(own.get(), STDIN_FILENO);
    dup2(output.get(), STDOUT_FILENO);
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

std::optional<RunStatus> broken_limit(const ProcessExit& exit, const Limits& limits) {
    if (limits.memory_bytes && exit.usage.memory_bytes > *limits.memory_bytes) {
        return RunStatus::memory_limit;
    }
    if (limits.cpu_s && exit.usage.cpu_s > *limits.cpu_s) return RunStatus::time_limit;
    if (exit.stopped == ProcessExit::Stopped::at_wall_limit) return RunStatus::wall_limit;
    return std::nullopt;
}

}  // namespace

RunResult classify_exit(const ProcessExit& exit, const JobState& state, const Limits& limits) {
    RunResult outcome;
    outcome.usage = exit.usage;
    outcome.printed = exit.printed;
    outcome.call_s = state.call_s;
    outcome.progress = state.progress;
    if (WIFEXITED(exit.status)) outcome.exit_code = WEXITSTATUS(exit.status);

    auto limit = broken_limit(exit, limits);
    const bool finished = state.phase == JobState::Phase::finished;
    if (finished && state.ending == RunStatus::output_limit) limit = RunStatus::output_limit;
    if (limit) {
        outcome.ending = *limit;
        outcome.message = describe_excess(*limit, limits);
    } else if (finished && state.ending != RunStatus::done) {
        outcome.ending = state.ending;
        outcome.message = state.said();
        outcome.offset = state.offset;
    } else if (outcome.exit_code == 0 && (finished || state.may_exit)) {
        outcome.ending = RunStatus::done;
    } else {
        outcome.ending = RunStatus::crashed;
        outcome.message = describe_status(exit.status);
        if (outcome.exit_code == 0) outcome.message = "called exit(0) instead of returning";
    }
    return outcome;
}

void collect_output(const Job& job, const MemoryFile& output, RunResult& outcome) {
    if (!outcome.ok()) return;
    outcome.output = output.read();
    const bool owes_text = std::holds_alternative<job::Solve>(job) ||
                           std::holds_alternative<job::Generate>(job) ||
                           std::holds_alternative<job::RunCommand>(job);
    if (owes_text && outcome.printed && outcome.output.empty()) {
        outcome.ending = RunStatus::failed;
        outcome.message =
            "it printed to standard output (std::cout, printf); write to the output it is given";
    }
}

std::string load_failure(const PluginFile& file, std::optional<int> status) {
    return format("cannot load {}: it {} while loading", file.path.native(),
                  status ? describe_status(*status) : format("hung for {} s", load_limit_s));
}

RunResult launch_plugin_job(const PluginFile& file, const WatchOptions& watch,
                            const SharedJobState& shared,
                            const std::function<void(JobState&)>& work) {
    JobState& state = shared.wiped();
    const auto body = [&] {
        try {
            run_on_stack(watch.limits.stack_bytes(), [&] { work(state); });
        } catch (const Error& error) {
            state.finish(RunStatus::error, error.what());
        } catch (...) {
            state.finish(RunStatus::failed, "an exception escaped from it");
        }
        std::exit(0);
    };
    const ProcessExit exit = Child(body).wait(watch, state);
    RunResult outcome = classify_exit(exit, state, watch.limits);
    const bool hung = exit.stopped == ProcessExit::Stopped::while_loading;
    if (state.phase == JobState::Phase::loading && (hung || outcome.ending == RunStatus::crashed)) {
        outcome.ending = RunStatus::error;
        outcome.message = load_failure(file, hung ? std::nullopt : std::optional(exit.status));
    }
    return outcome;
}

RunResult launch_program(const job::Execute& job, const WatchOptions& watch,
                         const SharedJobState& shared, const MemoryFile& input,
                         const MemoryFile& output) {
    JobState& state = shared.wiped();
    state.phase = JobState::Phase::running;
    state.may_exit = true;
    const auto body = [&] {
        try {
            if (job.uses_streams) attach_streams(input, output);
            execute(job.words, watch.limits);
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
