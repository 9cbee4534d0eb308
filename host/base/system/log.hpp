// Messages to standard error. Each is one line, escaped.
#pragma once

#include "base/text/format.hpp"

namespace host::log {

enum class Level { detail, info, warning, error };

void show_from(Level least);
[[nodiscard]] bool shows(Level level);
void write(Level level, std::string_view message);

/// While one lives, only errors are shown.
class Muted {
public:
    Muted();
    Muted(const Muted&) = delete;
    Muted& operator=(const Muted&) = delete;
    ~Muted() { show_from(before_); }

private:
    Level before_ = Level::detail;
};

template <Level Severity>
struct Logger {
    template <class... Args>
    void operator()(fmt::format_string<const Args&...> pattern, const Args&... arguments) const {
        if (shows(Severity)) write(Severity, format(pattern, arguments...));
    }
};

inline constexpr Logger<Level::detail> detail;
inline constexpr Logger<Level::info> info;
inline constexpr Logger<Level::warning> warning;
inline constexpr Logger<Level::error> error;

}  // namespace host::log
