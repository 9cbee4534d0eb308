#pragma once

#include <nlohmann/json.hpp>

namespace host {

using Json = nlohmann::ordered_json;

/// All ASCII, so that no control character or direction mark reaches a terminal.
inline std::string dump(const Json& value, int indent = -1) {
    return value.dump(indent, ' ', true, Json::error_handler_t::replace);
}

}  // namespace host
