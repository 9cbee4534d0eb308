#include "base/system/signals.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "base/error.hpp"

namespace host {
namespace {

constexpr std::array interrupts{SIGINT, SIGTERM, SIGHUP, SIGPIPE};

// A signal handler can reach nothing but globals.
std::atomic<int> received{0};
int wake_descriptor = -1;

void note_interrupt(int signal) {
    const int saved = errno;
    received = signal;
    eventfd_write(wake_descriptor, 1);
    errno = saved;
}

void set_handler(int signal, void (*handler)(int)) {
    struct sigaction action{};  // no SA_RESTART: a blocked call has to return
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
}

bool is_ignored(int signal) {
    struct sigaction current{};
    return sigaction(signal, nullptr, &current) == 0 && current.sa_handler == SIG_IGN;
}

}  // namespace

void catch_interrupts() {
    wake_descriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wake_descriptor < 0) throw_errno("create", "an event descriptor");
    for (const int signal : interrupts) {
        const bool under_nohup = signal == SIGHUP && is_ignored(signal);
        if (!under_nohup) set_handler(signal, note_interrupt);
    }
    set_handler(SIGCHLD, SIG_DFL);  // if it came ignored, children would leave no status
    set_handler(SIGXFSZ, SIG_IGN);  // a write past the file size limit then fails like any other
}

void reset_all_signals() {
    for (int signal = 1; signal < NSIG; ++signal) {
        if (is_ignored(signal)) set_handler(signal, SIG_DFL);
    }
    // glibc keeps the first real-time signals from sigaction, and its posix_spawn ignores them.
    const std::array<unsigned long, 4> default_action{};
    for (int signal = __SIGRTMIN; signal < SIGRTMIN; ++signal) {
        syscall(SYS_rt_sigaction, signal, default_action.data(), nullptr, NSIG / 8);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
}

void restore_default_signals() {
    for (const int signal : interrupts) set_handler(signal, SIG_DFL);
    set_handler(SIGXFSZ, SIG_DFL);
}

bool interrupted() { return received != 0; }

void throw_if_interrupted() {
    if (interrupted()) throw Interrupted();
}

bool forgive_ctrl_c() {
    if (received != SIGINT) return false;
    eventfd_t count = 0;
    eventfd_read(wake_descriptor, &count);
    int expected = SIGINT;
    return received.compare_exchange_strong(expected, 0);
}

int interrupt_descriptor() { return wake_descriptor; }

bool wait_until_ready(int descriptor, short events, std::optional<double> timeout_s) {
    std::array<pollfd, 2> watched{{{descriptor, events, 0}, {wake_descriptor, POLLIN, 0}}};
    const int timeout_ms = timeout_s ? static_cast<int>(*timeout_s * 1000) : -1;
    while (true) {
        const int ready = poll(watched.data(), watched.size(), timeout_ms);
        throw_if_interrupted();
        if (ready >= 0) return watched[0].revents != 0;
        if (errno != EINTR) throw_errno("wait for", "input or output");
    }
}

void die_of_interrupt() {
    const int signal = received;
    set_handler(signal, SIG_DFL);
    std::raise(signal);
    _exit(128 + signal);
}

}  // namespace host
