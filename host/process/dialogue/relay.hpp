// Passing one program's output on to another.
#pragma once

#include <poll.h>

#include <deque>

#include "base/system/descriptor.hpp"

namespace host {

/// The end of what both sides wrote.
class Transcript {
public:
    void add(char speaker, std::string_view bytes);

    /// Each starts with its speaker's mark.
    [[nodiscard]] std::string last_lines() const;

    /// Of all that were written.
    [[nodiscard]] std::size_t count_lines() const { return lines_; }
    [[nodiscard]] std::size_t count_turns() const { return turn_count_; }

private:
    std::deque<std::pair<char, std::string>> turns_;
    std::size_t lines_ = 0;
    std::size_t turn_count_ = 0;
};

/// One direction of a dialogue, from a speaker to a listener. The host holds both ends of both
/// pipes, so neither program can get SIGPIPE or an early end.
class Relay {
public:
    /// With no transcript it is direct: there is one pipe, and the host sees none of its bytes.
    Relay(Transcript* transcript, char speaker);

    /// The paths by which the speaker opens its output, and the listener its input.
    [[nodiscard]] std::string entrance() const;
    [[nodiscard]] std::string exit() const;

    /// Call `advance` when either is ready.
    [[nodiscard]] pollfd wanted_input() const;
    [[nodiscard]] pollfd wanted_room() const;
    void advance();

    /// From now on, `is_closed` tells if the speaker closes its output. It must have opened it.
    void watch_for_the_end() { from_.write_end = {}; }

    /// The speaker has ended: takes the rest of what it wrote.
    void lose_speaker();
    /// The listener has ended: from now on, what comes is dropped.
    void lose_listener();
    /// The listener's input ends once it has been given everything.
    void pass_on_the_end();

    [[nodiscard]] std::uint64_t bytes() const { return taken_; }
    [[nodiscard]] bool is_closed() const { return !from_.read_end; }
    [[nodiscard]] bool is_backed_up() const;
    [[nodiscard]] bool has_unheard_bytes() const;

private:
    bool take_some();
    void give_some();

    Transcript* transcript_;
    char speaker_;
    Pipe from_ = make_pipe();
    Pipe to_ = make_pipe();
    std::string waiting_;
    std::uint64_t taken_ = 0;
    bool has_listener_ = true;
    bool is_ending_ = false;
};

}  // namespace host
