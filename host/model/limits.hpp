#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/text/units.hpp"

namespace host {

inline constexpr double default_time_limit_s = 10;
inline constexpr std::uint64_t default_memory_limit = 1024 * mebibyte;

struct Limits {
    std::optional<double> cpu_s;
    std::optional<std::uint64_t> memory_bytes;
    std::uint64_t output_bytes = size_limit;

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

/// Limits, with where each came from, such as "set by --time-limit".
struct SolutionLimits {
    Limits values;
    std::string time_source{};
    std::string memory_source{};
};

/// Of a process and all its descendants.
struct Usage {
    double wall_s = 0;
    double cpu_s = 0;
    std::uint64_t memory_bytes = 0;
};

inline Usage greater_of(const Usage& one, const Usage& other) {
    return {std::max(one.wall_s, other.wall_s), std::max(one.cpu_s, other.cpu_s),
            std::max(one.memory_bytes, other.memory_bytes)};
}

}  // namespace host
