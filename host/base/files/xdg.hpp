// The user's own folders for tasks, by the XDG specification. Each is absent if the user has no
// home.
#pragma once

#include <optional>

#include "base/types.hpp"

namespace host {

std::optional<fs::path> user_plugin_folder();
std::optional<fs::path> user_language_file();
std::optional<fs::path> user_cache_folder();

}  // namespace host
