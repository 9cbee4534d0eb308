#include "commands/shared/console.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/system/log.hpp"
#include "report/terminal/text_table.hpp"

namespace host {

Console::Console(bool stdout_is_taken)
    : stdout_is_taken_(stdout_is_taken),
      palette_(stdout_is_taken ? STDERR_FILENO : STDOUT_FILENO) {}

void Console::say(std::string_view text) {
    if (stdout_is_taken_) {
        if (log::shows(log::Level::info)) print_stderr(text);
        return;
    }
    try {
        if (!failure_) print(text);
    } catch (const Error&) {
        failure_ = std::current_exception();
    }
}

void Console::say(const Table& table) { say(to_text(table, width(), palette_)); }

void Console::finish() const {
    if (failure_) std::rethrow_exception(failure_);
}

std::size_t Console::width() { return std::clamp<std::size_t>(terminal_width(), 20, 100); }

}  // namespace host
