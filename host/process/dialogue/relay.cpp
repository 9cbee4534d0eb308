#include "process/dialogue/relay.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"

namespace host {
namespace {

constexpr std::size_t lines_shown = 8;

std::uint64_t bytes_in(const Pipe& pipe) {
    int count = 0;
    ioctl(pipe.read_end.get(), FIONREAD, &count);
    return static_cast<std::uint64_t>(count);
}

}  // namespace

void Transcript::add(char speaker, std::string_view bytes) {
    constexpr std::size_t longest_turn = 4096;
    if (turns_.empty() || turns_.back().first != speaker) {
        turns_.emplace_back(speaker, "");
        ++turn_count_;
    }
    if (turns_.size() > lines_shown) turns_.pop_front();
    std::string& turn = turns_.back().second;
    lines_ +=
        static_cast<std::size_t>(std::ranges::count(bytes.substr(0, bytes.size() - 1), '\n')) +
        (turn.empty() || turn.ends_with('\n') ? 1 : 0);
    turn += bytes.substr(bytes.size() - std::min(bytes.size(), longest_turn));
    if (turn.size() > 2 * longest_turn) turn.erase(0, longest_turn);
}

std::string Transcript::last_lines() const {
    constexpr std::size_t longest_line = 100;
    std::deque<std::string> lines;
    for (const auto& [speaker, turn] : turns_) {
        const std::string_view text(turn.data(), turn.size() - (turn.ends_with('\n') ? 1 : 0));
        for (const auto line : split(text, '\n')) {
            lines.push_back(format("{} {}\n", speaker, shorten(line, longest_line)));
            if (lines.size() > lines_shown) lines.pop_front();
        }
    }
    return join({lines.begin(), lines.end()}, "");
}

Relay::Relay(Transcript* transcript, char speaker) : transcript_(transcript), speaker_(speaker) {
    fcntl(from_.read_end.get(), F_SETFL, O_NONBLOCK);
    fcntl(to_.write_end.get(), F_SETFL, O_NONBLOCK);
}

std::string Relay::entrance() const {
    return path_of(transcript_ ? from_.write_end : to_.write_end);
}
std::string Relay::exit() const { return path_of(to_.read_end); }

pollfd Relay::wanted_input() const {
    return {is_backed_up() || !transcript_ ? -1 : from_.read_end.get(), POLLIN, 0};
}

pollfd Relay::wanted_room() const {
    return {waiting_.empty() ? -1 : to_.write_end.get(), POLLOUT, 0};
}

void Relay::advance() {
    if (!is_backed_up()) take_some();
    give_some();
}

bool Relay::take_some() {
    if (!transcript_) return false;
    std::array<char, 65'536> chunk;
    const auto count = read(from_.read_end.get(), chunk.data(), chunk.size());
    if (count == 0) from_.read_end = {};
    if (count <= 0) return false;
    const std::string_view bytes(chunk.data(), static_cast<std::size_t>(count));
    taken_ += bytes.size();
    transcript_->add(speaker_, bytes);
    if (has_listener_) waiting_ += bytes;
    return true;
}

void Relay::give_some() {
    const auto count =
        waiting_.empty() ? 0 : write(to_.write_end.get(), waiting_.data(), waiting_.size());
    if (count > 0) waiting_.erase(0, static_cast<std::size_t>(count));
    if (is_ending_ && waiting_.empty()) to_.write_end = {};
}

void Relay::lose_speaker() {
    while (take_some()) {
    }
    give_some();
}

void Relay::lose_listener() {
    has_listener_ = false;
    waiting_.clear();
}

void Relay::pass_on_the_end() {
    is_ending_ = true;
    give_some();
}

// As much as the pipes of Kattis's own runner hold.
bool Relay::is_backed_up() const { return waiting_.size() >= mebibyte; }

bool Relay::has_unheard_bytes() const { return !waiting_.empty() || bytes_in(to_) > 0; }

}  // namespace host
