#include "process/child/exit.hpp"

#include <sys/wait.h>

#include <cstring>

#include "base/text/format.hpp"

namespace host {
namespace {

std::optional<RunStatus> broken_limit(const ProcessExit& exit, const Limits& limits) {
    if (exit.stopped == ProcessExit::Stopped::at_output_limit) return RunStatus::output_limit;
    if (limits.memory_bytes && exit.usage.memory_bytes > *limits.memory_bytes) {
        return RunStatus::memory_limit;
    }
    if (limits.cpu_s && exit.usage.cpu_s > *limits.cpu_s) return RunStatus::time_limit;
    if (exit.stopped == ProcessExit::Stopped::at_wall_limit) return RunStatus::wall_limit;
    return std::nullopt;
}

}  // namespace

RunResult classify_exit(const ProcessExit& exit, const JobState& state, const Limits& limits) {
    RunResult result;
    result.usage = exit.usage;
    result.waits_s = exit.waits_s;
    result.printed = exit.printed;
    result.call_s = state.call_s;
    result.progress = state.progress;
    if (WIFEXITED(exit.status)) result.exit_code = WEXITSTATUS(exit.status);
    if (WIFSIGNALED(exit.status)) result.signal = WTERMSIG(exit.status);

    auto limit = broken_limit(exit, limits);
    const bool finished = state.phase == JobState::Phase::finished;
    if (finished && state.status == RunStatus::output_limit) limit = RunStatus::output_limit;
    if (limit) {
        result.exceed(*limit, limits);
    } else if (finished && state.status != RunStatus::done) {
        result.end_as(state.status, std::string(state.said()));
        result.offset = state.offset;
    } else if (result.exit_code == 0 && (finished || state.may_exit)) {
        result.status = RunStatus::done;
    } else {
        result.end_as(RunStatus::crashed, result.exit_code == 0
                                              ? "called exit(0) instead of returning"
                                              : describe_status(exit.status));
    }
    return result;
}

std::string describe_status(int status) {
    if (WIFEXITED(status)) return format("exited with code {}", WEXITSTATUS(status));
    const int signal = WTERMSIG(status);
    const char* const name = sigabbrev_np(signal);
    if (!name) return format("was killed by signal {}", signal);
    return format("was killed by SIG{} ({})", name, sigdescr_np(signal));
}

}  // namespace host
