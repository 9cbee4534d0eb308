// Which input a stress test generates next.
#pragma once

#include <cstdint>
#include <vector>

namespace host {

struct SizeRange {
    std::uint64_t min = 0;
    std::uint64_t max = 0;

    [[nodiscard]] bool contains(std::uint64_t size) const { return size >= min && size <= max; }
};

/// All that it takes to generate an input again.
struct GeneratorCall {
    std::uint64_t seed = 0;
    std::uint64_t size = 0;
    std::size_t generator = 0;  ///< an index into the problem's generators
    bool leans = false;         ///< its draws favour edge values
};

/// The random numbers that a generator asked for, in order.
using Draws = std::vector<std::uint64_t>;

struct DrawRecord {
    Draws values;
    Draws maxima;  ///< each value was drawn from 0 to this
};

/// A generator that draws more than this has left its script far behind.
inline std::size_t most_draws_after(const Draws& script) { return 2 * script.size() + 50'000; }

/// Positive, and within an int, which is what most generators read it into.
constexpr std::uint64_t typable_seed(std::uint64_t bits) { return 1 + bits % 999'999'999; }

/// The size at `fraction` of the way through a range, on a logarithmic scale.
std::uint64_t size_between(SizeRange sizes, double fraction);

/// The generators take turns. The sizes of each rise to the largest over its first cases, and are
/// mixed after that, small ones most. Half of the cases lean.
struct Schedule {
    static constexpr std::uint64_t rising_cases = 20;

    std::uint64_t seed = 0;
    std::vector<SizeRange> sizes;  ///< for each generator

    [[nodiscard]] GeneratorCall at(std::uint64_t index) const;
    [[nodiscard]] std::uint64_t largest_size() const;
};

}  // namespace host
