// Lets a solver be void(std::istream&, std::ostream&), under a judge's rules: it may leave input
// unread, and may end with exit(0).
#pragma once

#include <array>
#include <cstdlib>
#include <istream>
#include <ostream>
#include <streambuf>

#include "tasks/plugin.hpp"

namespace tasks::detail {

class CallBuffer : public std::streambuf {
public:
    explicit CallBuffer(const tasks_call& call) : call_(&call) {
        // A streambuf never writes to its get area: putting back another character fails.
        char* const input = const_cast<char*>(call.input.data);
        setg(input, input, input + call.input.size);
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

    int_type overflow(int_type c) override {
        deliver();
        if (c != traits_type::eof()) sputc(traits_type::to_char_type(c));
        return traits_type::not_eof(c);
    }

private:
    void deliver() {
        call_->write(call_, pbase(), static_cast<std::size_t>(pptr() - pbase()));
        setp(pbase(), epptr());
    }

    static inline CallBuffer* current = nullptr;
    const tasks_call* call_;
    std::array<char, 32'768> pending_;
};

using StreamSolve = void (*)(std::istream&, std::ostream&);

template <class Function>
    requires std::is_convertible_v<Function, StreamSolve>
struct PortedSolver<Function> {
    using Kind = StreamSolve;

    static void perform(const tasks_call& call, StreamSolve solve) {
        CallBuffer buffer(call);
        std::istream in(&buffer);
        std::ostream out(&buffer);
        solve(in, out);
    }
};

}  // namespace tasks::detail
