#include "process/worker/worker.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <mutex>

#include "base/system/signals.hpp"
#include "process/child/fork_library.hpp"
#include "process/child/watchers.hpp"
#include "process/wire.hpp"
#include "process/worker/serve.hpp"

namespace host {
namespace {

/// The settings, and the rest of our own environment.
Words environment_with(const Words& settings) {
    Words all = settings;
    for (char** ours = environ; *ours; ++ours) {
        const auto replaces_it = [&](std::string_view setting) {
            return std::string_view(*ours).starts_with(setting.substr(0, setting.find('=') + 1));
        };
        if (std::ranges::none_of(settings, replaces_it)) all.emplace_back(*ours);
    }
    return all;
}

pid_t spawn(int socket, int input, int output, const WorkerSetup& setup) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_RDWR, 0);
    if (!setup.shows_errors) posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    // Copy the output out of the way first, since it may now have the number that the input needs.
    const int spare = std::max({input, output, worker_output}) + 1;
    posix_spawn_file_actions_adddup2(&files, output, spare);
    posix_spawn_file_actions_adddup2(&files, input, worker_input);
    posix_spawn_file_actions_adddup2(&files, spare, worker_output);
    posix_spawn_file_actions_addclosefrom_np(&files, worker_output + 1);
    // In a group of its own, it does not get the terminal's Ctrl-C, and cleans up when told.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    const Words arguments{"tasks", worker_argument};
    const Words environment =
        environment_with(setup.plugin ? setup.plugin->sanitizer_settings : Words());
    pid_t id = 0;
    const int error = posix_spawn(&id, "/proc/self/exe", &files, &attributes,
                                  c_strings(arguments).data(), c_strings(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    errno = error;
    if (error != 0) throw_errno("start", "a worker");
    return id;
}

/// If a worker is killed, its job's processes become the host's children, beside the other workers.
class Workers {
public:
    pid_t start(int socket, int input, int output, const WorkerSetup& setup) {
        const std::lock_guard lock(mutex_);
        const pid_t id = spawn(socket, input, output, setup);
        orphans_.spare(id);
        return id;
    }

    /// Waits for a worker to exit, ends whatever it left, and returns its wait status.
    int reap(pid_t id) {
        siginfo_t ignored{};
        while (waitid(P_PID, static_cast<id_t>(id), &ignored, WEXITED | WNOWAIT) < 0 &&
               errno == EINTR) {
        }
        const std::lock_guard lock(mutex_);
        Usage unused;
        const int status = Descendants::reap(id, unused);
        orphans_.stop_sparing(id);
        if (status != 0) orphans_.end(unused);
        return status;
    }

private:
    std::mutex mutex_;
    Descendants orphans_;
};

Workers& all_workers() {
    static Workers workers;
    return workers;
}

}  // namespace

Worker::Worker(const WorkerSetup& setup, const MemoryFile& input, const MemoryFile& output)
    : Worker(make_socket_pair(SOCK_STREAM), setup, input, output) {
    try {
        await_readiness(setup);
    } catch (...) {
        if (id_ > 0) kill_and_reap();
        throw;
    }
}

Worker::Worker(Pipe sockets, const WorkerSetup& setup, const MemoryFile& input,
               const MemoryFile& output)
    : channel_(std::move(sockets.read_end)),
      id_(all_workers().start(sockets.write_end.get(), input.get(), output.get(), setup)) {}

Worker::~Worker() {
    if (id_ == 0) return;
    channel_.send("");
    shutdown(channel_.get(), SHUT_RDWR);
    all_workers().reap(id_);
}

void Worker::await_readiness(const WorkerSetup& setup) {
    channel_.send(wire::encode(setup));
    std::optional<int> status;
    bool has_spoken = false;
    for (AwakeClock clock; !has_spoken && clock.advance() < load_limit_s;) {
        has_spoken = wait_until_ready(channel_.get(), POLLIN, 0.1);
    }
    if (has_spoken) {
        const auto objection = channel_.receive();
        if (objection && objection->empty()) return;
        if (objection) throw Error("{}", *objection);
        status = kill_and_reap();
    }
    if (!setup.plugin) throw Error("a worker did not start");
    throw Error("{}", load_failure(*setup.plugin, status));
}

int Worker::kill_and_reap() {
    kill(-id_, SIGKILL);
    return all_workers().reap(std::exchange(id_, 0));
}

void Worker::start_job(const Job& job) const { channel_.send(wire::encode(job)); }

RunResult Worker::await_result() const {
    const auto reply = channel_.receive();
    if (!reply) throw Error("the worker that ran it died");
    return wire::decode<RunResult>(*reply);
}

}  // namespace host
