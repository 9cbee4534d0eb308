#include "process/child/fork_executor.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "base/error.hpp"
#include "base/system/descriptor.hpp"
#include "base/system/log.hpp"
#include "base/system/signals.hpp"
#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "process/child/blame.hpp"
#include "process/child/exit.hpp"
#include "process/child/fork_library.hpp"

namespace host {
namespace {

/// With no worker between them, nobody is left to clean up if the host is killed. So the job then
/// does it, as a new program, since a signal handler can safely do little but exec.
void clean_up_if_orphaned() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGRTMAX, [](int) {
        execl("/proc/self/exe", "tasks", orphan_argument, nullptr);
        _exit(1);
    });
    prctl(PR_SET_PDEATHSIG, SIGRTMAX);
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

RunResult ForkExecutor::run(const Job& job, const std::string& input,
                            const std::vector<NamedText>& /*files*/) {
    SharedOutput output;
    RunResult result = run_into(output, job, [&] { return std::string_view(input); });
    if (result.ok()) result.output = output.view();
    return result;
}

RunResult ForkExecutor::run_into(SharedOutput& output, const Job& job,
                                 const std::function<std::string_view()>& input) const {
    const PluginFile& file = job.function().file;
    log::detail("loading {}", file.name());
    const SharedJobState shared;
    bool mid_line = false;
    const WatchOptions watch{job.limits, [&](std::string_view text) {
                                 print_stderr(printable_lines(text));
                                 mid_line = !text.ends_with('\n');
                             }};
    RunResult result = fork_library_call(file, watch, shared, [&](JobState& state) {
        reset_all_signals();
        clean_up_if_orphaned();
        skip_host_exit_handlers(shared);
        load_(file)(job, input(), std::bind_front(&SharedOutput::append, &output), state);
    });
    if (mid_line) print_stderr("\n");
    shift_blame(job, result);
    return result;
}

Dialogue ForkExecutor::converse(JobWithFiles /*solution*/, JobWithFiles /*interactor*/,
                                const Approves& /*approves*/) {
    throw Error("a dialogue needs workers");
}

void run_in_process(LoadLibrary load, const Job& job, std::string_view input, SharedOutput& output,
                    const std::function<void(const RunResult&)>& deliver) {
    JobState state;
    const StreamRedirect redirect;
    const auto finish = [&](int status) {
        state.note_exit();
        rusage used{};
        getrusage(RUSAGE_SELF, &used);
        ProcessExit exit{.status = W_EXITCODE(status & 0xFF, 0), .usage = {}};
        exit.usage.memory_bytes = static_cast<std::uint64_t>(used.ru_maxrss) * 1024;
        const RunResult result = classify_exit(exit, state, {});
        redirect.with_output_restored([&] { deliver(result); });
    };
    on_exit(handle_exit, nullptr);
    on_plugin_exit = finish;
    try {
        run_on_stack(Limits().stack_bytes(), [&] {
            load(job.function().file)(job, input, std::bind_front(&SharedOutput::append, &output),
                                      state);
        });
    } catch (const std::exception& error) {
        state.finish(RunStatus::error, error.what());
    }
    on_plugin_exit = nullptr;
    finish(0);
}

}  // namespace host
