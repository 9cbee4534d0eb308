// Short names that every part uses.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace host {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;

inline Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

/// Whether `T` is an instance of the template, as in `is_a<T, std::vector>`.
template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

}  // namespace host
