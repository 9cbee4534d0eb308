#include "base/system/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "base/error.hpp"
#include "base/system/descriptor.hpp"
#include "base/system/log.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

std::string_view environment(const char* name) { return or_empty(std::getenv(name)); }

bool takes_escapes(int descriptor) { return isatty(descriptor) && environment("TERM") != "dumb"; }

}  // namespace

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void print_stderr(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

std::size_t terminal_width(int descriptor) {
    winsize size{};
    if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 2) return size.ws_col;
    const double columns = parse_number(environment("COLUMNS")).value_or(100);
    return static_cast<std::size_t>(std::clamp(columns, 20.0, 10'000.0));
}

void reserve_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // Read-only, so that writing to a closed output still fails.
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) != stream) {
            throw_errno("open", "/dev/null");
        }
    }
}

Palette::Palette(int descriptor)
    : enabled_(environment("NO_COLOR").empty() && takes_escapes(descriptor)) {}

std::string Palette::operator()(Colour colour, std::string_view text) const {
    if (!enabled_ || colour == Colour::plain) return std::string(text);
    return format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text);
}

Progress::Progress() : enabled_(takes_escapes(STDERR_FILENO) && log::shows(log::Level::info)) {}

void Progress::show(double fraction, std::string_view label) {
    constexpr std::size_t cells = 24;
    constexpr double redraw_s = 0.05;
    if (!enabled_ || (since_drawn_ && since_drawn_->seconds() < redraw_s)) return;
    const auto filled = static_cast<std::size_t>(std::clamp(fraction, 0.0, 1.0) * cells);
    const auto line = format("[{:<{}}] {}", std::string(filled, '#'), cells, printable(label));
    // A line that wrapped could not be erased.
    const std::size_t room = std::max<std::size_t>(terminal_width(STDERR_FILENO), 8) - 4;
    print_stderr(format("\r{}\x1b[K", shorten(line, room)));
    since_drawn_.emplace();
}

void SharedProgress::begin_one(std::string_view label) {
    const std::lock_guard lock(mutex_);
    bar_.show(static_cast<double>(begun_++) / static_cast<double>(total_), label);
}

void Progress::erase() {
    if (since_drawn_) print_stderr("\r\x1b[K");
    since_drawn_.reset();
}

}  // namespace host
