// Messages and captions without iostream.
#pragma once

#include <string>

#include "tasks/detail/numbers.hpp"

namespace tasks {

/// Joins text and numbers with nothing between: `text("move ", 3, " is illegal")`.
template <class... Parts>
std::string text(const Parts&... parts) {
    std::string joined;
    const auto append = [&]<class Part>(const Part& part) {
        if constexpr (detail::Integer<Part> || std::is_floating_point_v<Part>) {
            detail::Digits<Part> room;
            joined += detail::spell(part, room);
        } else {
            joined += part;
        }
    };
    (append(parts), ...);
    return joined;
}

}  // namespace tasks
