// Comparing numbers as the decimals that they are, with no rounding.
#pragma once

#include <string_view>

namespace host {

/// Each is finite and not negative, and stands for its shortest decimal: 0.1 is exactly a tenth.
struct Tolerance {
    double absolute = 0;
    double relative = 0;  ///< as a share of the expected number
};

/// Whether both are decimal numbers, such as -5, .5 or 5e-1, and either tolerance covers their
/// difference. It takes linear time, whatever their lengths and exponents.
bool is_within(std::string_view found, std::string_view expected, Tolerance tolerance);

}  // namespace host
