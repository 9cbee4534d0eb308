#pragma once

#include <functional>
#include <string_view>

#include "base/types.hpp"

namespace host {

/// Calls its argument with each path. There may be too many to hold them all.
using PathSource = std::function<void(const std::function<void(const std::string&)>&)>;

/// Landlock lists what is allowed. This gives the files and folders that cover everything but the
/// `hidden` files, and folders whose names start with `hidden_prefix` beside one of them.
///
/// In a folder that cannot be listed, only the way to each of the `needed` paths is found.
Words readable_apart_from(const PathSource& hidden, std::string_view hidden_prefix,
                          const Words& needed);

}  // namespace host
