#include "base/system/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include "base/system/terminal.hpp"
#include "base/text/text.hpp"

namespace host::log {
namespace {

Level least_shown = Level::info;

/// The message alone. spdlog's own formatter would read the time zone, which slows every start.
class BareFormatter : public spdlog::formatter {
public:
    void format(const spdlog::details::log_msg& message, spdlog::memory_buf_t& line) override {
        line.append(message.payload);
        line.push_back('\n');
    }
    [[nodiscard]] std::unique_ptr<formatter> clone() const override {
        return std::make_unique<BareFormatter>();
    }
};

spdlog::logger& logger() {
    static spdlog::logger instance = [] {
        spdlog::logger made("tasks", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        made.set_formatter(std::make_unique<BareFormatter>());
        return made;
    }();
    return instance;
}

/// A terminal would break a long line inside a word. Anything else gets one line, for grep.
std::string labelled(const Palette& paint, Colour colour, std::string_view label,
                     const std::string& message) {
    std::string text = format("{} {}", label, message);
    if (isatty(STDERR_FILENO)) text = join(wrap(text, terminal_width(STDERR_FILENO) - 2), "\n  ");
    return paint(colour, label) + text.substr(label.size());
}

}  // namespace

void show_from(Level least) { least_shown = least; }
bool shows(Level level) { return level >= least_shown; }

Muted::Muted() {
    while (!shows(before_)) before_ = static_cast<Level>(static_cast<int>(before_) + 1);
    show_from(Level::error);
}

void write(Level level, std::string_view message) {
    if (!shows(level)) return;
    const Palette paint(STDERR_FILENO);
    const std::string line = printable(message);
    if (level == Level::error) {
        logger().error(labelled(paint, Colour::red, "error:", line));
    } else if (level == Level::warning) {
        logger().warn(labelled(paint, Colour::yellow, "warning:", line));
    } else {
        logger().info(paint(Colour::dim, line));
    }
}

}  // namespace host::log
