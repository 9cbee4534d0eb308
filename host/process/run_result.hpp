// The bounds on a job, and what came of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "base/units.hpp"

namespace host {

inline constexpr double load_limit_s = 5;
inline constexpr double default_time_limit_s = 10;
inline constexpr std::uint64_t default_memory_limit = 1024 * mebibyte;

struct Limits {
    std::optional<double> cpu_s;
    std::optional<std::uint64_t> memory_bytes;

    /// The wall-clock backstop for a job that sleeps or blocks.
    [[nodiscard]] std::optional<double> wall_s() const {
        return cpu_s ? std::optional(2 * *cpu_s + 1) : std::nullopt;
    }

    /// A stack may take all the memory that the job may.
    [[nodiscard]] std::uint64_t stack_bytes() const {
        return memory_bytes.value_or(default_memory_limit) + mebibyte;
    }
};

inline constexpr Limits default_limits{default_time_limit_s, default_memory_limit};

/// Of a process and all its descendants.
struct Usage {
    double wall_s = 0;
    double cpu_s = 0;
    std::uint64_t memory_bytes = 0;
};

enum class RunStatus : std::uint8_t {
    done,
    refused,  ///< the plugin refused its input
    failed,   ///< the plugin said that it failed
    crashed,  ///< a signal, or an exit that was not allowed
    time_limit,
    wall_limit,
    memory_limit,
    output_limit,
    error,  ///< the job could not be run: no fault of a solution's
};

/// For an ending that is a broken limit: "exceeded the time limit of 1 s".
std::string describe_excess(RunStatus ending, const Limits& limits);

struct RunResult {
    RunStatus ending = RunStatus::error;
    std::string message;
    std::optional<std::size_t> offset;  ///< of the byte that the message is about
    std::optional<int> exit_code;
    Usage usage;
    double call_s = 0;  ///< spent in the plugin's function
    std::uint64_t progress = 0;
    bool printed = false;     ///< the plugin wrote to standard output by itself
    std::string diagnostics;  ///< the start and the end of standard error
    std::string output;
    bool lacks_answer_file = false;  ///< a program that should have written one did not

    [[nodiscard]] bool ok() const { return ending == RunStatus::done; }

    /// The message as something that a subject did: "the generator " + `predicate()`.
    [[nodiscard]] std::string predicate() const;

    /// A refusal as "NAME:LINE:COLUMN: MESSAGE", given the text that was refused.
    [[nodiscard]] std::string refusal(std::string_view name, std::string_view text) const;

    /// The output travels in a file, so it is left out.
    auto fields() {
        return std::tie(ending, message, offset, exit_code, usage, call_s, progress, printed,
                        diagnostics);
    }
};

struct Position {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// A line ends at LF, CR or CRLF. A column counts characters.
Position position_in(std::string_view text, std::size_t offset);

}  // namespace host
