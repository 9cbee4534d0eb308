// Which input a stress test generates next.
#pragma once

#include <cstdint>
#include <vector>

namespace host {

struct SizeRange {
    std::uint64_t min = 0;
    std::uint64_t max = 0;
};

/// All that it takes to generate an input again.
struct SeedAndSize {
    std::uint64_t seed = 0;
    std::uint64_t size = 0;
};

/// The random numbers that a generator asked for, in order.
using Draws = std::vector<std::uint64_t>;

/// The size at `fraction` of the way through a range, on a logarithmic scale.
std::uint64_t size_between(SizeRange sizes, double fraction);

/// Sizes rise to the largest over the first cases, and are mixed after that, small ones most.
struct Schedule {
    static constexpr std::uint64_t rising_cases = 20;

    std::uint64_t seed = 0;
    SizeRange sizes;

    [[nodiscard]] SeedAndSize at(std::uint64_t index) const;
};

}  // namespace host
