#pragma once

#include <optional>

#include "base/types.hpp"

namespace host {

/// The place of the script, if the words are Python, simple options, a script and its arguments.
std::optional<std::size_t> find_python_script(const Words& words);

}  // namespace host
