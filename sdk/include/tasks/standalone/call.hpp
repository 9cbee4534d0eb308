// What stands in for the host in the validators of an exported package.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>

#include "tasks/abi.h"
#include "tasks/detail/spacing.hpp"

namespace tasks::standalone {

/// Ends the program with what `errno` says.
[[noreturn]] inline void fail(const char* what) {
    std::perror(what);
    std::_Exit(1);
}

inline int open_file(const char* path, int flags = O_RDONLY) {
    const int descriptor = open(path, flags, 0666);
    if (descriptor < 0) fail(path);
    return descriptor;
}

inline int create_file(const char* path) { return open_file(path, O_WRONLY | O_CREAT | O_TRUNC); }

/// Returns standard output, and sends whatever else is printed to standard error.
inline int take_standard_output() {
    const int taken = dup(STDOUT_FILENO);
    if (taken < 0) return STDOUT_FILENO;
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return taken;
}

inline std::size_t read_some(int descriptor, char* into, std::size_t room) {
    while (true) {
        const auto count = read(descriptor, into, room);
        if (count >= 0) return static_cast<std::size_t>(count);
        if (errno != EINTR) fail("cannot read");
    }
}

/// The text ends in a NUL, and is never freed. Growing it touches no more memory than it fills.
inline tasks_bytes read_all(int descriptor) {
    char* data = nullptr;
    std::size_t size = 0;
    for (std::size_t room = 0, count = 1; count > 0; size += count) {
        if (size == room) {
            room += room / 4 + (1 << 18);
            data = static_cast<char*>(std::realloc(data, room));  // NOLINT(*-realloc-usage)
            if (!data) fail("cannot read");
        }
        count = read_some(descriptor, data + size, room - size);
    }
    data[size] = '\0';
    return {data, size};
}

/// One call into the plugin. Fill in the fields that its function reads, then `invoke` it.
class Call : public tasks_call {
public:
    /// `to` gets what the function writes.
    explicit Call(int to = STDERR_FILENO) : tasks_call{}, to_(to) {
        size = sizeof(tasks_call);
        input = output = answer = {"", 0};
        write = [](const tasks_call* call, const char* data, std::size_t bytes) {
            self(call).send({data, bytes});
        };
        report = [](const tasks_call* call, std::size_t offset, const char* message,
                    std::size_t bytes) {
            self(call).message_.assign(message, bytes);
            self(call).offset_ = offset;
        };
        credit = [](const tasks_call* call, double given) { self(call).share = given; };
    }

    /// Makes it one side of a dialogue on standard input.
    void start_listening() {
        // The text may never move, but some judges count even memory that is only reserved.
        rlimit limit{};
        if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur / 8 < room_) {
            room_ = limit.rlim_cur / 8;
        }
        heard_ = static_cast<char*>(std::malloc(room_));
        if (!heard_) fail("cannot listen");
        listen = [](const tasks_call* call) { return self(call).hear_more(); };
    }

    tasks_status invoke(tasks_function function, const void* its_context) {
        context = its_context;
        return function(this);
    }

    /// What the function reported, after the line of `text` that it pointed at.
    [[nodiscard]] std::string reason(tasks_bytes text) const {
        if (listen || offset_ > text.size) return message_;
        const auto line = 1 + std::count(text.data, text.data + offset_, '\n');
        return "line " + std::to_string(line) + ": " + message_;
    }

    double share = 1;  ///< of the credit

private:
    static Call& self(const tasks_call* call) {
        return const_cast<Call&>(static_cast<const Call&>(*call));
    }

    void send(std::string_view bytes) const {
        while (!bytes.empty()) {
            const auto count = ::write(to_, bytes.data(), bytes.size());
            if (count >= 0) {
                bytes.remove_prefix(static_cast<std::size_t>(count));
            } else if (errno == EPIPE && listen) {
                return;  // the other side has ended, which listening will show
            } else if (errno != EINTR) {
                fail("cannot write");
            }
        }
    }

    tasks_bytes hear_more() {
        while (const auto count = read_some(STDIN_FILENO, heard_ + size_, room_ - size_)) {
            const std::size_t start = size_;
            size_ += count;
            for (std::size_t end = size_; end > start; --end) {
                if (detail::is_space(heard_[end - 1])) return {heard_, end};
            }
        }
        return {heard_, size_};
    }

    int to_;
    std::string message_;
    std::size_t offset_ = TASKS_NOWHERE;
    char* heard_ = nullptr;
    std::size_t size_ = 0;
    std::size_t room_ = 1 << 28;
};

}  // namespace tasks::standalone
