// How time grows with size: a fit of `fixed + factor * size^exponent`.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace host::stats {

struct Point {
    double size;  ///< at least 1
    double seconds;
};

struct Growth {
    double exponent;
    double fixed_s;
    double factor;
    double error;  ///< the root mean square of the fit's relative errors
    /// Such as "n log n": those that the points support, best first. There may be none.
    std::vector<std::string_view> classes{};

    [[nodiscard]] double seconds_at(double size) const;
};

/// Nothing if the range is too short to tell: under five sizes, under a factor of eight between
/// them, or too little growth to separate from the fixed cost.
std::optional<Growth> fit_growth(std::span<const Point> points);

}  // namespace host::stats
