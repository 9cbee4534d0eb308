// The SDK's contract, as rules that a plugin passes or fails.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "model/program.hpp"

namespace host {

struct Finding {
    enum class Status : std::uint8_t { pass, fail, warning, skipped };

    std::string_view rule;
    Status status;
    std::string detail{};
    std::string_view fix{};
};

/// Reports on every rule, in a fixed order.
void audit_plugin(const PluginFile& file, const std::function<void(const Finding&)>& report);

}  // namespace host
