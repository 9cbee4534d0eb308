// What `check` holds a problem to: the SDK's contract for a plugin, and rules for anybody's tests.
#pragma once

#include <functional>

#include "model/problem.hpp"
#include "prepare/settings.hpp"

namespace host {

struct Finding {
    enum class Status : std::uint8_t { pass, fail, warning };

    std::string_view rule;
    Status status;
    std::string detail{};
    std::string_view fix{};
};

/// Reports on every rule that applies, in a fixed order. `load` gives the problem, or throws.
void audit(const std::function<Problem()>& load, const Settings& settings,
           const std::function<void(const Finding&)>& report);

}  // namespace host
