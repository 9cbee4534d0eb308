#include "process/worker.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "base/signals.hpp"
#include "process/fork_library.hpp"
#include "process/serve.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

Pipe make_socket_pair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw_errno("create", "a socket pair");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

pid_t spawn(int socket, const WorkerSetup& setup) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_RDWR, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    // Duplicating a descriptor onto itself lets it survive the exec.
    for (const int kept : {setup.input, setup.output}) {
        posix_spawn_file_actions_adddup2(&files, kept, kept);
    }
    // In a group of its own, it does not get the terminal's Ctrl-C, and cleans up when told.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::string name = "tasks";
    std::string argument(worker_argument);
    std::array<char*, 3> arguments{name.data(), argument.data(), nullptr};
    pid_t id = 0;
    const int error =
        posix_spawn(&id, "/proc/self/exe", &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    errno = error;
    if (error != 0) throw_errno("start", "a worker");
    return id;
}

}  // namespace

Worker::Worker(const WorkerSetup& setup) : Worker(setup, make_socket_pair()) {
    try {
        await_readiness(setup);
    } catch (...) {
        if (id_ > 0) kill_and_reap();
        throw;
    }
}

Worker::Worker(const WorkerSetup& setup, Pipe sockets)
    : channel_(std::move(sockets.read_end)), id_(spawn(sockets.write_end.get(), setup)) {}

Worker::~Worker() {
    if (id_ == 0) return;
    channel_.send("");
    shutdown(channel_.get(), SHUT_RDWR);
    Usage ignored;
    Descendants::reap(id_, ignored);
}

void Worker::await_readiness(const WorkerSetup& setup) {
    channel_.send(wire::encode(setup));
    std::optional<int> status;
    if (wait_until_ready(channel_.get(), POLLIN, load_limit_s)) {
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
    Usage ignored;
    return Descendants::reap(std::exchange(id_, 0), ignored);
}

std::optional<RunResult> Worker::run(const Job& job) const {
    channel_.send(wire::encode(job));
    const auto reply = channel_.receive();
    if (!reply) return std::nullopt;
    return wire::decode<RunResult>(*reply);
}

}  // namespace host
