// Comparing numbers as the decimals that they are, with no rounding.
#pragma once

#include <string_view>

#include "model/judging.hpp"

namespace host {

/// Whether both are decimal numbers, such as -5, .5 or 5e-1, and either tolerance covers their
/// difference. It takes linear time, whatever their lengths and exponents.
bool is_within(std::string_view found, std::string_view expected, Tolerance tolerance);

}  // namespace host
