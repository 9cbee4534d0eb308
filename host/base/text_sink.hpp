#pragma once

#include <functional>
#include <string_view>

namespace host {

/// Takes a text piece by piece, so that the whole of a long one need not be held.
using TextSink = std::function<void(std::string_view)>;

}  // namespace host
