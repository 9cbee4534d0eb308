#include "process/once.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/log.hpp"
#include "base/signals.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "plugin/library.hpp"
#include "process/launch.hpp"
#include "process/stack.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

RunResult with_output(RunResult outcome, const Job& job, const MemoryFile& output) {
    if (outcome.ending == RunStatus::error) throw Error("{}", outcome.message);
    collect_output(job, output, outcome);
    return outcome;
}

/// Gives a plugin in this process the standard streams and signals that it would have in its own.
class StreamRedirect {
public:
    StreamRedirect() : output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
        const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
        dup2(nothing.get(), STDIN_FILENO);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        restore_default_signals();
    }

    /// Standard output is the host's while `work` runs. The plugin's buffers are flushed later.
    void with_output_restored(const std::function<void()>& work) const {
        std::fflush(nullptr);
        catch_interrupts();
        dup2(output_.get(), STDOUT_FILENO);
        try {
            work();
        } catch (...) {
            dup2(STDERR_FILENO, STDOUT_FILENO);
            throw;
        }
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }

private:
    Descriptor output_;
};

// What to do if the plugin calls `exit`. Empty once it has returned instead.
std::function<void(int status)> on_plugin_exit;

void handle_exit(int status, void* /*context*/) {
    if (!on_plugin_exit) return;
    ExitCode code = ExitCode::success;
    try {
        on_plugin_exit(status);
    } catch (const Error& error) {
        log::error("{}", error.what());
        code = error.code();
    } catch (const Interrupted&) {
        die_of_interrupt();
    }
    _exit(static_cast<int>(code));
}

}  // namespace

RunResult run_once(const PluginFile& file, const Job& job, const std::string& input,
                   const Limits& limits) {
    log::detail("loading {}", file.path.native());
    const SharedJobState shared;
    const MemoryFile output;
    bool mid_line = false;
    const WatchOptions watch{limits, [&](std::string_view text) {
                                 print_stderr(printable_lines(text));
                                 mid_line = !text.ends_with('\n');
                             }};
    RunResult outcome = launch_plugin_job(file, watch, shared, [&](JobState& state) {
        confine_exit(shared);
        const Plugin plugin(file);
        perform(plugin, job, input, output.get(), state);
        std::exit(0);  // sooner than unwinding
    });
    if (mid_line) print_stderr("\n");
    return with_output(std::move(outcome), job, output);
}

Manifest describe(const PluginFile& file) {
    const RunResult outcome = run_once(file, job::Describe(), "", default_limits);
    if (!outcome.ok()) {
        throw Error("cannot load {}: it {}", file.path.native(), outcome.predicate());
    }
    return wire::decode<Manifest>(outcome.output);
}

void run_in_process(const PluginFile& file, const Job& job, const std::string& input,
                    const std::function<void(const RunResult&)>& deliver) {
    JobState state;
    const MemoryFile output;
    const StreamRedirect redirect;
    const auto finish = [&](int status) {
        if (state.phase == JobState::Phase::running) state.call_s = state.call_clock.seconds();
        rusage used{};
        getrusage(RUSAGE_SELF, &used);
        ProcessExit exit{.status = W_EXITCODE(status & 0xFF, 0), .usage = {}};
        exit.usage.memory_bytes = static_cast<std::uint64_t>(used.ru_maxrss) * 1024;
        redirect.with_output_restored(
            [&] { deliver(with_output(classify_exit(exit, state, {}), job, output)); });
    };
    on_exit(handle_exit, nullptr);
    on_plugin_exit = finish;
    try {
        run_on_stack(Limits().stack_bytes(),
                     [&] { perform(Plugin(file), job, input, output.get(), state); });
    } catch (const std::exception& error) {
        state.finish(RunStatus::error, error.what());
    }
    on_plugin_exit = nullptr;
    finish(0);
}

}  // namespace host
