// The one source of random numbers. Seeds are public, so what it gives must never change.
#pragma once

#include <cstdint>
#include <limits>

namespace host {

/// SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
        bits = (bits ^ bits >> 30) * 0xBF58'476D'1CE4'E5B9;
        bits = (bits ^ bits >> 27) * 0x94D0'49BB'1331'11EB;
        return bits ^ bits >> 31;
    }

    /// Uniform from 0 to `max` inclusive, by Lemire's multiplication with rejection.
    std::uint64_t up_to(std::uint64_t max) {
        if (max == std::numeric_limits<std::uint64_t>::max()) return next();
        const std::uint64_t count = max + 1;
        while (true) {
            const auto product = static_cast<__uint128_t>(next()) * count;
            const auto low = static_cast<std::uint64_t>(product);
            if (low >= count || low >= -count % count) {
                return static_cast<std::uint64_t>(product >> 64);
            }
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace host
