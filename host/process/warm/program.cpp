#include "process/warm/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <sstream>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/system/signals.hpp"
#include "process/child/cores.hpp"
#include "process/child/proc.hpp"
#include "process/child/watchers.hpp"

namespace host {
namespace {

constexpr std::size_t longest_request = 4096;

Words words_to_wait(const CommandLine& command, bool is_confined) {
    static const fs::path waiter = find_layout().warm_start_script;
    Words words = command.words;
    words.resize(command.startup_word_count);
    if (command.waits_by_itself()) return words;
    const auto script = std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
        return !word.starts_with('-');
    });
    words.insert(script, {waiter, std::to_string(SYS_clone),
                          std::to_string(is_confined ? SYS_landlock_restrict_self : 0)});
    return words;
}

/// The waiting itself costs time and memory. So the charge is at most what a whole plain run used.
StartUpCost start_up_cost(double cpu_s, proc::ResidentSize memory, const Usage& plain_run) {
    cpu_s = std::min(cpu_s, plain_run.cpu_s);
    const std::uint64_t surplus = memory.bytes - std::min(memory.bytes, plain_run.memory_bytes);
    return {cpu_s,
            cpu_s,
            {memory.bytes - surplus, memory.file_bytes - std::min(memory.file_bytes, surplus)}};
}

void send_with_streams(int socket, std::string text, const std::array<int, 3>& streams) {
    iovec bytes{text.data(), text.size()};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof streams)> control{};
    msghdr message{};
    message.msg_iov = &bytes;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = control.size();
    cmsghdr* const header = CMSG_FIRSTHDR(&message);
    header->cmsg_len = CMSG_LEN(sizeof streams);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(header), streams.data(), sizeof streams);
    if (sendmsg(socket, &message, MSG_NOSIGNAL) < 0) throw_errno("write to", "a waiting program");
}

}  // namespace

// It delegates, so that the destructor runs if it throws.
WarmProgram::WarmProgram(const CommandLine& command, const Setting& setting, const Usage& plain_run)
    : WarmProgram() {
    const Words words = words_to_wait(command, setting.ruleset != nullptr);
    Pipe sockets = make_socket_pair(SOCK_SEQPACKET);
    const Pipe printed = make_pipe();
    const pid_t parent = getpid();
    id_ = fork();
    if (id_ < 0) throw_errno("start", "a process");
    if (id_ == 0) {
        try {
            become_child(parent, printed, printed);
            // Python notes at its start whether each stream can seek.
            if (setting.reads_a_pipe) dup2(make_pipe().read_end.get(), STDIN_FILENO);
            setting.enter();
            if (command.waits_by_itself()) {
                setenv("TASKS_WARM_START", setting.ruleset ? "1" : "0", 1);
            }
            std::vector<int> inherited{sockets.write_end.get()};
            if (setting.ruleset) inherited.push_back(setting.ruleset->get());
            execute(words, inherited);
        } catch (const Error&) {
            _exit(1);
        }
    }
    channel_ = std::move(sockets.read_end);
    sockets.write_end = {};

    pid_t speaker = 0;
    double cpu_s = 0;
    std::istringstream(receive()) >> speaker >> cpu_s >> shares_randomness_;
    // If a launcher started it as a child, its forks would not be our children. And if it has
    // printed a warning, no run would show that.
    if (speaker != id_ || wait_until_ready(printed.read_end.get(), POLLIN, 0)) {
        throw Error("the program cannot wait");
    }
    cost_ = start_up_cost(cpu_s, proc::resident_size(id_), plain_run);
    share_core_with(id_);
}

WarmProgram::~WarmProgram() {
    if (id_ <= 0) return;
    kill(id_, SIGKILL);
    Usage unused;
    Descendants::reap(id_, unused);
}

pid_t WarmProgram::fork_job(const CommandLine& command, const fs::path& folder,
                            const std::array<int, 3>& streams) const {
    std::string request = folder;
    for (std::size_t i = command.startup_word_count; i < command.words.size(); ++i) {
        request += '\0' + command.words[i];
    }
    if (request.size() > longest_request) throw Error("the arguments are too long");
    send_with_streams(channel_.get(), std::move(request), streams);
    const pid_t job = std::atoi(receive().c_str());
    if (job <= 0) throw Error("the program did not fork");
    return job;
}

/// Empty if the program has gone, or hangs.
std::string WarmProgram::receive() const {
    if (!wait_until_ready(channel_.get(), POLLIN, load_limit_s)) return "";
    std::array<char, 64> text{};
    recv(channel_.get(), text.data(), text.size() - 1, 0);
    return text.data();
}

}  // namespace host
