#include "model/schedule.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"

namespace host {

std::uint64_t size_between(SizeRange sizes, double fraction) {
    if (fraction <= 0) return sizes.min;
    if (fraction >= 1) return sizes.max;
    const double low = std::max(1.0, static_cast<double>(sizes.min));
    const double size = low * std::pow(static_cast<double>(sizes.max) / low, fraction);
    return std::clamp(static_cast<std::uint64_t>(std::round(size)), sizes.min, sizes.max);
}

SeedAndSize Schedule::at(std::uint64_t index) const {
    Random random(Random(seed).next() + index);
    const std::uint64_t case_seed = random.next();
    if (index < rising_cases) {
        return {case_seed, size_between(sizes, static_cast<double>(index) / (rising_cases - 1))};
    }
    const auto sixteenth = random.up_to(15);
    if (sixteenth == 0) return {case_seed, sizes.max};
    if (sixteenth <= 3) return {case_seed, sizes.min + random.up_to(sizes.max - sizes.min)};
    constexpr std::uint64_t steps = 1 << 20;
    return {case_seed, size_between(sizes, static_cast<double>(random.up_to(steps)) / steps)};
}

}  // namespace host
