// Short names that every part uses.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace host {

namespace fs = std::filesystem;

using Words = std::vector<std::string>;
using Paths = std::vector<fs::path>;

inline Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

/// Whether `T` is an instance of the template, as in `is_a<T, std::vector>`.
template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

/// Takes a text piece by piece, so that the whole of a long one need not be held.
using TextSink = std::function<void(std::string_view)>;

}  // namespace host
