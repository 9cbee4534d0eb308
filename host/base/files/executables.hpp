#pragma once

#include <optional>

#include "base/types.hpp"

namespace host {

bool is_executable(const fs::path& path);

/// The absolute path of the executable that a shell would run; nothing if there is none.
std::optional<fs::path> find_on_path(const std::string& name);

}  // namespace host
