#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace host {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// All ASCII, so that no control character or direction mark reaches a terminal.
inline std::string dump(const Json& value, int indent = -1) {
    return value.dump(indent, ' ', true, Json::error_handler_t::replace);
}

}  // namespace host
