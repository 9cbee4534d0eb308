// Which input a stress test generates next.
#pragma once

#include <cstdint>

#include "model/problem.hpp"

namespace host {

/// All that it takes to generate an input again.
struct SeedAndSize {
    std::uint64_t seed = 0;
    std::uint64_t size = 0;
};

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
