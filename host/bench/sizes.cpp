#include "bench/sizes.hpp"

#include <algorithm>

namespace host {

std::set<std::uint64_t> usual_sizes(SizeRange sizes) {
    return {size_between(sizes, 0.25), size_between(sizes, 0.65), sizes.max};
}

std::set<std::uint64_t> sweep_sizes(const Problem& problem, SizeRange range) {
    const std::uint64_t largest = range.max;
    const auto smallest = std::min(std::max<std::uint64_t>(range.min, 1), largest);
    std::set<std::uint64_t> sizes;
    const auto spread = [&](std::uint64_t top, int steps) {
        for (int step = 0; step <= steps; ++step) {
            sizes.insert(size_between({smallest, top}, static_cast<double>(step) / steps));
        }
    };
    spread(largest, 10);
    for (const Solution& solution : problem.solutions) {
        if (!solution.handles(largest) && solution.handles(smallest)) spread(solution.max_size, 5);
    }
    return sizes;
}

}  // namespace host
