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

namespace {

std::uint64_t size_at_turn(SizeRange sizes, std::uint64_t turn, Random& random) {
    if (turn < Schedule::rising_cases) {
        return size_between(sizes, static_cast<double>(turn) / (Schedule::rising_cases - 1));
    }
    // Most bugs show on a few items, and one large case takes as long as thousands of those.
    const auto share = random.up_to(99);
    if (share < 4) return sizes.max;
    if (share < 5) return sizes.min + random.up_to(sizes.max - sizes.min);
    if (share < 55) {
        return sizes.min + random.up_to(std::min<std::uint64_t>(sizes.max - sizes.min, 7));
    }
    if (share < 85) sizes.max = std::min(sizes.max, sizes.min + 100);
    constexpr std::uint64_t steps = 1 << 20;
    return size_between(sizes, static_cast<double>(random.up_to(steps)) / steps);
}

}  // namespace

GeneratorCall Schedule::at(std::uint64_t index) const {
    Random random(Random(seed).next() + index);
    const std::uint64_t case_seed = typable_seed(random.next());
    const std::size_t generator = index % sizes.size();
    const std::uint64_t size = size_at_turn(sizes[generator], index / sizes.size(), random);
    return {case_seed, size, generator, random.up_to(1) == 1};
}

std::uint64_t Schedule::largest_size() const {
    return std::ranges::max(sizes, {}, &SizeRange::max).max;
}

}  // namespace host
