#include "process/child/data_meter.hpp"

#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/error.hpp"
#include "base/system/signals.hpp"
#include "process/child/descendants.hpp"
#include "process/child/proc.hpp"

namespace host {
namespace {

/// Lets a traced thread go on as if it were not traced.
void resume_traced(pid_t thread, int status) {
    const int event = status >> 16;
    const long signal = WSTOPSIG(status);
    const bool is_suspended = event == PTRACE_EVENT_STOP && signal != SIGTRAP;
    ptrace(is_suspended ? PTRACE_LISTEN : PTRACE_CONT, thread, nullptr, event == 0 ? signal : 0);
}

/// Returns once every traced process has gone; 0 if there was none.
std::uint64_t follow_to_exit() {
    std::uint64_t peak = 0;
    std::uint64_t last_seen = 0;
    int status = 0;
    for (pid_t thread = 0; (thread = waitpid(-1, &status, __WALL)) > 0;) {
        if (!WIFSTOPPED(status)) continue;
        if (status >> 16 == PTRACE_EVENT_EXIT) {
            const auto [now, most] = proc::resident_peak(thread);
            // The threads of a process all show the same, and there may be thousands.
            if (most != std::exchange(last_seen, most)) {
                peak = std::max(peak, proc::data_size(thread).value_or(now) + most - now);
            }
        }
        resume_traced(thread, status);
    }
    return peak;
}

[[noreturn]] void be_the_tracer(int socket) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    restore_default_signals();
    pid_t job = 0;
    if (recv(socket, &job, sizeof job, 0) <= 0) _exit(0);
    constexpr long events =
        PTRACE_O_TRACEEXIT | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK;
    ptrace(PTRACE_SEIZE, job, nullptr, events);
    send(socket, "", 1, MSG_NOSIGNAL);
    const std::uint64_t peak = follow_to_exit();
    send(socket, &peak, sizeof peak, MSG_NOSIGNAL);
    _exit(0);
}

}  // namespace

DataMeter::DataMeter() {
    Pipe sockets = make_socket_pair(SOCK_SEQPACKET);
    tracer_ = fork();
    if (tracer_ < 0) throw_errno("start", "a process");
    if (tracer_ == 0) {
        sockets.read_end = {};
        be_the_tracer(sockets.write_end.get());
    }
    socket_ = std::move(sockets.read_end);
}

DataMeter::~DataMeter() {
    kill(tracer_, SIGKILL);
    Usage unused;
    Descendants::reap(tracer_, unused);
}

void DataMeter::attach() const {
    prctl(PR_SET_PTRACER, tracer_);  // Yama would otherwise allow only an ancestor
    const pid_t self = getpid();
    send(socket_.get(), &self, sizeof self, MSG_NOSIGNAL);
    char go_ahead = 0;
    recv(socket_.get(), &go_ahead, 1, 0);
}

std::optional<std::uint64_t> DataMeter::peak_bytes() const {
    shutdown(socket_.get(), SHUT_WR);  // in case the job ended before it could attach
    std::uint64_t peak = 0;
    recv(socket_.get(), &peak, sizeof peak, 0);
    return peak > 0 ? std::optional(peak) : std::nullopt;
}

}  // namespace host
