// A small tasks::text, for a solver that is exported as one file.
#pragma once

#include <string>

#include "tasks/standalone/output.hpp"

namespace tasks {

std::string text(const auto&... parts) {
    std::string joined;
    (spell(parts, [&](std::string_view part) { joined += part; }), ...);
    return joined;
}

}  // namespace tasks
