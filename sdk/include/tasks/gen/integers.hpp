// Integers that are not spread evenly. Each shrinks toward `min`.
#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>

#include "tasks/random.hpp"

namespace tasks::gen {

/// The largest of `skew` + 1 draws or, if `skew` is negative, the smallest of 1 - `skew`.
template <class Asked = void, class Min, class Max>
auto skewed(Random& random, Min min, Max max, int skew) {
    auto chosen = random.integer<Asked>(min, max);
    for (int more = std::abs(skew); more > 0; --more) {
        const auto other = random.integer<Asked>(min, max);
        if (skew > 0 ? other > chosen : other < chosen) chosen = other;
    }
    return chosen;
}

/// Its distance from `min` is about as likely to have any number of digits as any other.
template <class Asked = void, class Min, class Max>
auto any_magnitude(Random& random, Min min, Max max) {
    const auto range = detail::range_of<Asked>(min, max);
    const int all_bits = 64 - std::countl_zero(range.span);
    const int bits = random.integer(0, all_bits);
    const std::uint64_t furthest = bits == all_bits ? range.span : (std::uint64_t{1} << bits) - 1;
    return range.at(random.integer(0U, furthest));
}

}  // namespace tasks::gen
