// How time grows with size: a fit of `fixed + factor * size^exponent`.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace host::stats {

struct Point {
    double size;  ///< at least 1
    double seconds;
};

struct Growth {
    double exponent;
    double fixed_s;
    double factor;
    double error;                    ///< the root mean square of the fit's relative errors
    std::string_view nearest_class;  ///< such as "n log n"

    [[nodiscard]] double seconds_at(double size) const;
};

/// Nothing if the range is too short to tell: under five sizes, under a factor of eight between
/// them, or too little growth to separate from the fixed cost.
std::optional<Growth> fit_growth(std::span<const Point> points);

}  // namespace host::stats
