#pragma once

#include "base/system/descriptor.hpp"

namespace host {

/// Moves a program's standard output from a pipe into a file. The program cannot be given the file
/// itself: opening /dev/stdout would then empty it.
class OutputPipe {
public:
    OutputPipe(int pipe, int file, std::uint64_t limit) : pipe_(pipe), file_(file), limit_(limit) {}

    /// Moves what is waiting.
    void drain();

    /// False while it is best to let output collect, since waking for each line that a program
    /// flushes would cost it time. Then `drain` it after a millisecond.
    [[nodiscard]] bool wants_waking() const { return wants_waking_; }

    [[nodiscard]] bool is_past_limit() const { return moved_ > limit_; }

private:
    int pipe_;
    int file_;
    std::uint64_t limit_;
    std::uint64_t moved_ = 0;
    bool wants_waking_ = false;
    bool is_enlarged_ = false;
};

}  // namespace host
