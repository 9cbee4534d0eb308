// Standard output, colour and the progress bar.
#pragma once

#include <unistd.h>

#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/text/units.hpp"

namespace host {

/// Writes to standard output, unbuffered, and throws if that fails.
void print(std::string_view text);

/// Writes to standard error, and ignores a failure.
void print_stderr(std::string_view text);

/// The width of the terminal on that stream; else $COLUMNS, else 100.
std::size_t terminal_width(int descriptor = STDOUT_FILENO);

/// Puts /dev/null in the place of a closed standard stream, so that no other file takes its number.
void reserve_standard_streams();

enum class Colour {
    plain = 0,
    bold = 1,
    dim = 2,
    red = 31,
    green = 32,
    yellow = 33,
    magenta = 35,
    cyan = 36
};

/// Colours text if it is bound for a terminal and NO_COLOR is not set.
class Palette {
public:
    Palette() = default;
    explicit Palette(int descriptor);
    std::string operator()(Colour colour, std::string_view text) const;

private:
    bool enabled_ = false;
};

/// A bar on standard error, if that is a terminal.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    void show(double fraction, std::string_view label);

    /// Call this before printing anything.
    void erase();

private:
    bool enabled_;
    std::optional<Stopwatch> since_drawn_;
};

/// For threads that share out a known number of pieces of work.
class SharedProgress {
public:
    explicit SharedProgress(std::size_t total) : total_(total) {}

    void begin_one(std::string_view label);
    void erase() { bar_.erase(); }

private:
    std::mutex mutex_;
    Progress bar_;
    std::size_t total_;
    std::size_t begun_ = 0;
};

}  // namespace host
