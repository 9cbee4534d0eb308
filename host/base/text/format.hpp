#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>

namespace host {

/// fmt is used header-only, and this way its engine is compiled once.
std::string format_erased(fmt::string_view pattern, fmt::format_args arguments);

struct Formatter {
    template <class... Args>
    std::string operator()(fmt::format_string<const Args&...> pattern,
                           const Args&... arguments) const {
#if FMT_VERSION >= 100000
        const fmt::string_view text = pattern.get();
#else
        const fmt::string_view text = pattern;
#endif
        return format_erased(text, fmt::make_format_args(arguments...));
    }
};

/// fmt::format. It is an object so that argument-dependent lookup cannot bring in std::format.
inline constexpr Formatter format;

}  // namespace host
