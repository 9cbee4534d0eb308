// Durations and sizes, as people type and read them.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace host {

constexpr std::uint64_t mebibyte = 1 << 20;

/// The most that any input or output may hold.
constexpr std::uint64_t size_limit = 256 * mebibyte;

/// `500ms`, `2s`, `1.5m`; a bare number is seconds. Nothing unless it is positive.
std::optional<double> parse_seconds(std::string_view text);

/// `512K`, `256M`, `1GiB`, all binary; a bare number is MiB. Nothing unless it is positive.
std::optional<std::uint64_t> parse_bytes(std::string_view text);

/// A finite decimal number that is the whole of `text`.
std::optional<double> parse_number(std::string_view text);

/// Each has three significant digits, in the unit that suits the value.
std::string format_seconds(double seconds);
std::string format_bytes(double bytes);
std::string format_bytes(std::uint64_t bytes);
std::string format_figure(double value);

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// Real time, less any in which this process was stopped, as by SIGSTOP or a suspended machine.
class AwakeClock {
public:
    /// Returns the seconds so far. Call it often: a long gap is taken for a stop.
    double advance() {
        constexpr double longest_gap_s = 0.25;
        return seconds_ += std::min(std::exchange(since_advance_, {}).seconds(), longest_gap_s);
    }

private:
    Stopwatch since_advance_;
    double seconds_ = 0;
};

}  // namespace host
