#include "process/worker/serve.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <ctime>

#include "base/files/scratch_folder.hpp"
#include "base/system/signals.hpp"
#include "base/system/terminal.hpp"
#include "process/child/cores.hpp"
#include "process/child/fork_library.hpp"
#include "process/wire.hpp"
#include "process/worker/channel.hpp"
#include "process/worker/exec_command.hpp"
#include "process/worker/runtimes.hpp"

namespace host {
namespace {

/// Keeps the start and the end of a text of any length.
class HeadTailBuffer {
public:
    explicit HeadTailBuffer(std::size_t each_end) : kept_(each_end) {}

    void add(std::string_view text) {
        const auto opening = text.substr(0, kept_ - start_.size());
        start_ += opening;
        end_ += text.substr(opening.size());
        if (end_.size() > kept_) {
            end_.erase(0, end_.size() - kept_);
            cut_ = true;
        }
    }

    [[nodiscard]] std::string text() const { return start_ + (cut_ ? "\n...\n" : "") + end_; }

private:
    std::size_t kept_;
    std::string start_;
    std::string end_;
    bool cut_ = false;
};

MemoryFile inherit(int number) {
    fcntl(number, F_SETFD, FD_CLOEXEC);
    return MemoryFile(Descriptor(number));
}

class Server {
public:
    Server(const Channel& channel, const WorkerSetup& setup, LoadLibrary load)
        : channel_(channel),
          setup_(setup),
          input_(inherit(worker_input)),
          output_(inherit(worker_output)),
          commands_(setup.scratch, setup.readable) {
        if (!setup.plugin) return;
        // While the plugin loads, nothing else can notice that the host has died.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        enter_scratch();
        skip_host_exit_handlers(state_);
        const std::clock_t before = std::clock();
        library_ = load(*setup.plugin);
        loading_cpu_s_ = static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        std::fflush(nullptr);
        prctl(PR_SET_PDEATHSIG, 0);
    }

    [[nodiscard]] RunResult run(const Job& job) {
        const std::size_t each_end = is_debug(job.program) ? mebibyte / 2 : 2048;
        HeadTailBuffer printed(each_end);
        bool heap_is_full = false;
        const auto keep = [&](std::string_view text) {
            if (setup_.shows_errors) {
                print_stderr(printable_lines(without_echoed_settings(std::string(text))));
            }
            // The start of a sanitizer's report says where the fault is, so it must not be cut out.
            if (const auto report =
                    is_sanitized(job.program) ? find_sanitizer_report(text) : std::nullopt) {
                printed.add(text.substr(0, *report));
                const std::string cause = lines_before_report(printed.text());
                printed = HeadTailBuffer(each_end);
                printed.add(cause);
                text.remove_prefix(*report);
            }
            printed.add(text);
            heap_is_full = heap_is_full || reports_full_heap(text);
        };
        const WatchOptions watch{job.limits, keep, channel_.get()};
        RunResult result = library_ ? call_library(job, watch)
                                    : commands_.run(job, watch, state_, input_, output_);
        result.diagnostics = without_echoed_settings(printed.text());
        if (heap_is_full && result.status == RunStatus::crashed && job.limits.memory_bytes) {
            result.exceed(RunStatus::memory_limit, job.limits);
        }
        return result;
    }

private:
    [[nodiscard]] RunResult call_library(const Job& job, WatchOptions watch) const {
        enter_scratch();
        // Contest code may do its work in the constructors of globals, and a judge would count it.
        if (job.function().role == PluginFunction::Role::solver) {
            watch.start_up.cpu_s = loading_cpu_s_;
        }
        watch.may_wait = job.pipes.has_value();  // only the host can tell whose turn it is
        return fork_library_call(job.function().file, watch, state_, [&](JobState& state) {
            close(channel_.get());
            library_(
                job, input_.read(),
                [&](std::string_view bytes) { write_all(output_.get(), bytes, "the result"); },
                state);
        });
    }

    /// Each time, because a job that is not confined may have removed it.
    void enter_scratch() const {
        if (chdir(setup_.scratch.c_str()) != 0) throw_errno("enter", setup_.scratch.native());
    }

    const Channel& channel_;
    const WorkerSetup& setup_;
    MemoryFile input_;
    MemoryFile output_;
    CommandRunner commands_;
    SharedJobState state_;
    Library library_;
    double loading_cpu_s_ = 0;
};

void take_jobs(const Channel& channel, const WorkerSetup& setup, LoadLibrary load) {
    const Descendants started_by_plugin;
    std::optional<Server> server;
    try {
        server.emplace(channel, setup, load);
    } catch (const Error& error) {
        return channel.send(error.what());
    }
    catch_interrupts();
    channel.send("");
    auto message = channel.receive();
    for (; message && !message->empty(); message = channel.receive()) {
        if (*message == stop_message) continue;
        RunResult result;
        try {
            result = server->run(wire::decode<Job>(*message));
        } catch (const Error& error) {
            result.message = error.what();
        }
        channel.send(wire::encode(result));
    }
    server.reset();
    Usage ignored;
    started_by_plugin.end(ignored);
    if (message) return;
    // The host was killed, and cannot clean up. Each worker removes what is left of the workspace.
    remove_tree(setup.scratch.parent_path());
}

[[noreturn]] void serve(LoadLibrary load) {
    reset_all_signals();
    prctl(PR_SET_NAME, "tasks-worker");
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    free_forks_from_core();
    const Channel channel(Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)));
    dup2(STDOUT_FILENO, STDIN_FILENO);  // /dev/null
    try {
        if (const auto setup = channel.receive()) {
            take_jobs(channel, wire::decode<WorkerSetup>(*setup), load);
        }
    } catch (const std::exception&) {
        _exit(1);
    }
    _exit(0);
}

[[noreturn]] void end_own_descendants() {
    Descendants descendants;
    descendants.spare_none();
    Usage ignored;
    descendants.end(ignored);
    _exit(1);
}

}  // namespace

void serve_if_asked(const Words& arguments, LoadLibrary load) {
    if (arguments == Words{worker_argument}) serve(load);
    if (arguments == Words{orphan_argument}) end_own_descendants();
}

}  // namespace host
