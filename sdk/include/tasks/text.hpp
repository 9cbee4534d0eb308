// Messages and captions without iostream.
#pragma once

#include <string>
#include <string_view>

#include "tasks/detail/numbers.hpp"

namespace tasks {
namespace detail {

// These stay out of line, since a copy in each message would slow every plugin's build.

[[gnu::noinline]] inline void append_text(std::string& joined, std::string_view part) {
    joined += part;
}

template <class Number>
[[gnu::noinline]] void append_number(std::string& joined, Number number) {
    Digits<Number> room;
    append_text(joined, spell(number, room));
}

}  // namespace detail

/// Joins text and numbers with nothing between: `text("move ", 3, " is illegal")`.
template <class... Parts>
std::string text(const Parts&... parts) {
    std::string joined;
    const auto append = [&]<class Part>(const Part& part) {
        if constexpr (detail::Integer<Part> || std::is_floating_point_v<Part>) {
            detail::append_number(joined, part);
        } else if constexpr (std::is_convertible_v<const Part&, std::string_view>) {
            detail::append_text(joined, part);
        } else {
            joined += part;
        }
    };
    (append(parts), ...);
    return joined;
}

}  // namespace tasks
