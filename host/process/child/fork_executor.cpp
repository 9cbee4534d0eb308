#include "process/child/fork_executor.hpp"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

#include "base/error.hpp"
#include "base/system/log.hpp"
#include "base/system/signals.hpp"
#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "process/child/blame.hpp"
#include "process/child/fork_library.hpp"
#include "process/worker/serve.hpp"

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

}  // namespace host
