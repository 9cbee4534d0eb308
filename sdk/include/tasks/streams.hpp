// Lets a solver be void(std::istream&, std::ostream&), under a judge's rules: it may leave input
// unread, and may end with exit(0).
#pragma once

#include <array>
#include <cstdlib>
#include <iostream>
#include <streambuf>

#include "tasks/plugin.hpp"

namespace tasks::detail {

class CallBuffer : public std::streambuf {
public:
    explicit CallBuffer(const tasks_call& call) : call_(&call) {
        offer(call.input, 0);
        setp(pending_.data(), pending_.data() + pending_.size());
        // exit() unwinds no stack, so what is pending then has to be delivered from a handler.
        [[maybe_unused]] static const int registered = std::atexit([] {
            if (current) current->deliver();
        });
        current = this;
    }
    CallBuffer(const CallBuffer&) = delete;
    CallBuffer& operator=(const CallBuffer&) = delete;
    ~CallBuffer() override {
        deliver();
        current = nullptr;
    }

protected:
    int sync() override {
        deliver();
        return 0;
    }

    int_type underflow() override {
        if (!is_dialogue(*call_)) return traits_type::eof();
        deliver();
        offer(call_->listen(call_), gptr() - eback());
        return gptr() < egptr() ? traits_type::to_int_type(*gptr()) : traits_type::eof();
    }

    int_type overflow(int_type c) override {
        deliver();
        if (c != traits_type::eof()) sputc(traits_type::to_char_type(c));
        return traits_type::not_eof(c);
    }

private:
    void offer(tasks_bytes input, std::ptrdiff_t already_read) {
        // A streambuf never writes to its get area: putting back another character fails.
        char* const first = const_cast<char*>(input.data);
        setg(first, first + already_read, first + input.size);
    }

    void deliver() {
        call_->write(call_, pbase(), static_cast<std::size_t>(pptr() - pbase()));
        setp(pbase(), epptr());
    }

    static inline CallBuffer* current = nullptr;
    const tasks_call* call_;
    std::array<char, 32'768> pending_;
};

/// While this lives, the real std::cin reads from `buffer`.
class CinRedirect {
public:
    explicit CinRedirect(std::streambuf& buffer) {
        // The first such call replaces the standard streams' buffers, so it must not be the
        // solver's. It also makes them hold output back, which a crash would lose.
        std::ios::sync_with_stdio(false);
        std::cout << std::unitbuf;
        std::clog << std::unitbuf;
        std::cin.tie(nullptr);
        previous_ = std::cin.rdbuf(&buffer);
    }
    CinRedirect(const CinRedirect&) = delete;
    CinRedirect& operator=(const CinRedirect&) = delete;
    ~CinRedirect() { std::cin.rdbuf(previous_); }

private:
    std::streambuf* previous_;
};

using StreamSolve = void (*)(std::istream&, std::ostream&);

template <class Function>
    requires std::is_convertible_v<Function, StreamSolve>
struct PortedSolver<Function> {
    using Kind = StreamSolve;

    static void perform(const tasks_call& call, StreamSolve solve) {
        CallBuffer buffer(call);
        const CinRedirect redirect(buffer);
        std::istream in(&buffer);
        std::ostream out(&buffer);
        solve(in, out);
    }
};

}  // namespace tasks::detail
