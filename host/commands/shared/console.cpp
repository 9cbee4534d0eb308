#include "commands/shared/console.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/log.hpp"
#include "report/text_table.hpp"

namespace host {

Console::Console(bool stdout_is_taken)
    : stdout_is_taken_(stdout_is_taken),
      palette_(stdout_is_taken ? STDERR_FILENO : STDOUT_FILENO) {}

void Console::say(std::string_view text) const {
    if (!stdout_is_taken_) return print(text);
    if (log::shows(log::Level::info)) print_stderr(text);
}

void Console::say(const Table& table) const { say(to_text(table, width(), palette_)); }

std::size_t Console::width() { return std::clamp<std::size_t>(terminal_width(), 20, 100); }

}  // namespace host
