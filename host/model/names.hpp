// The names of problems and of their parts.
#pragma once

#include <string_view>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "base/types.hpp"

namespace host {

inline constexpr std::string_view id_rule = "an id is lower-case letters, digits, '-' and '_'";

inline bool is_valid_id(std::string_view id) {
    return !id.empty() &&
           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
}

/// Throws, with a suggestion, if the problem has no item of that `kind` and name.
template <class Item>
const Item& find_named(const std::vector<Item>& items, const std::string& name,
                       std::string_view problem_id, std::string_view kind) {
    Words names;
    for (const Item& item : items) {
        if (item.name == name) return item;
        names.emplace_back(item.name);
    }
    throw Error("{} has no {} called '{}'; {}", problem_id, kind, name, suggest(name, names));
}

}  // namespace host
