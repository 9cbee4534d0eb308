// The `main` of a solver that is exported as one file.
#pragma once

#include <cstdint>
#include <cstdio>
#include <iostream>

#include "tasks/standalone/input.hpp"

#ifndef TASKS_NOWHERE
#define TASKS_NOWHERE SIZE_MAX
#endif

namespace tasks {

// The plugin's other parts may still be named.
class Random;
class Pictures;
class Grid;
enum class Role : std::uint8_t;
using Arguments = std::vector<std::string_view>;
struct Credit {
    double share = 1;
    std::string reason{};
};
namespace gen {}

// A function of either signature.
struct Solve {
    using Plain = void (*)(Reader&, Writer&);
    using Ported = void (*)(std::istream&, std::ostream&);

    template <class Function>
    Solve(Function function) {  // NOLINT(*-explicit-*)
        if constexpr (std::is_convertible_v<Function, Plain>) {
            plain = function;
        } else {
            ported = function;
        }
    }

    Plain plain = nullptr;
    Ported ported = nullptr;
};

struct Solver {
    const char* name = nullptr;
    Solve solve;
    const char* summary = nullptr;
    unsigned max_size = 0;
};

class WriterBuffer : public std::streambuf {
public:
    explicit WriterBuffer(Writer& out) : out_(out) {}

protected:
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        out_ << std::string_view(text, size);
        return size;
    }
    int overflow(int c) override {
        out_ << static_cast<char>(c);
        return 0;
    }
    int sync() override {
        out_.flush();
        return 0;
    }

private:
    Writer& out_;
};

inline void use_files(const char* input, const char* output) {
    if (std::freopen(input, "r", stdin) && std::freopen(output, "w", stdout)) return;
    std::perror(input);
    std::exit(1);
}

inline int run(const Solver& solver, bool is_interactive = false) try {
    static Writer out(dup(STDOUT_FILENO));  // static, so that exit() flushes it
    dup2(STDERR_FILENO, STDOUT_FILENO);     // whatever else is printed is no part of the answer
    if (solver.solve.plain) {
        Reader in(out);
        solver.solve.plain(in, out);
        if (!is_interactive) in.expect_end();
        return 0;
    }
    std::ios::sync_with_stdio(false);
    WriterBuffer buffer(out);
    std::ostream stream(&buffer);
    std::cin.tie(is_interactive ? &stream : nullptr);
    solver.solve.ported(std::cin, stream);
    return 0;
} catch (const Refusal& refusal) {
    std::cerr << refusal.message << '\n';
    return 1;
}

}  // namespace tasks
