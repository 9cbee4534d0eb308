#include "process/child/fork_library.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "base/error.hpp"
#include "config.hpp"
#include "process/child/limit_watcher.hpp"
#include "process/child/stack.hpp"

namespace host {

void skip_host_exit_handlers(const SharedJobState& state) {
    // So that what a plugin prints just before a crash is not lost.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    // Handlers run last to first, so the plugin's come before this one and the host's after it.
    on_exit(
        [](int status, void* context) {
            JobState& shared = *static_cast<JobState*>(context);
            if (shared.phase == JobState::Phase::running) {
                shared.call_s = shared.call_clock.seconds();
            }
            shared.fail_if_stdin_was_read();
            // A std::cout that the plugin shares with us would be flushed by our own handler.
            if constexpr (config::sanitized) std::cout.flush();
            std::fflush(nullptr);
            _exit(status);
        },
        &state.get());
}

std::string load_failure(const PluginFile& file, std::optional<int> status) {
    return format("cannot load {}: it {} while loading", file.name(),
                  status ? describe_status(*status) : format("hung for {} s", load_limit_s));
}

RunResult fork_library_call(const PluginFile& file, const WatchOptions& watch,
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
    RunResult result = classify_exit(exit, state, watch.limits);
    const bool hung = exit.stopped == ProcessExit::Stopped::while_loading;
    if (state.phase == JobState::Phase::loading && (hung || result.status == RunStatus::crashed)) {
        result.status = RunStatus::error;
        result.message = load_failure(file, hung ? std::nullopt : std::optional(exit.status));
    }
    return result;
}

}  // namespace host
