// Comparing an output with the right answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/judging.hpp"

namespace host {

/// Where the first difference is, shortened; nothing if there is none.
std::optional<std::string> find_difference(std::string_view output, std::string_view answer,
                                           const Comparison& comparison = {});

}  // namespace host
