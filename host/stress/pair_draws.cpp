#include "stress/pair_draws.hpp"

#include <algorithm>

namespace host {
namespace {

using Pair = std::pair<std::uint64_t, std::uint64_t>;

std::vector<Pair> all_pairs(std::uint64_t vertices, bool is_directed) {
    std::vector<Pair> pairs;
    for (std::uint64_t from = 0; from < vertices; ++from) {
        for (std::uint64_t to = is_directed ? 0 : from; to < vertices; ++to) {
            if (to != from) pairs.emplace_back(from, to);
        }
    }
    return pairs;
}

/// A sample's draws all have one range, or each has a range that is one less than the last's.
std::size_t sample_end(const Draws& maxima, std::size_t start) {
    std::size_t end = start + 1;
    while (end < maxima.size() && maxima[end - 1] - maxima[end] <= 1) ++end;
    return end;
}

std::vector<Draws> without_each(const DrawRecord& record, std::size_t start, std::uint64_t vertices,
                                bool is_directed) {
    const auto before = all_pairs(vertices, is_directed);
    const auto after = all_pairs(vertices - 1, is_directed);
    std::vector<Draws> scripts;
    for (std::uint64_t vertex = 0; vertex < vertices; ++vertex) {
        const auto renamed = [&](std::uint64_t other) { return other - (other > vertex ? 1 : 0); };
        Draws script = record.values;
        bool is_used = false;
        for (std::size_t at = start, end = sample_end(record.maxima, start); at < end; ++at) {
            const auto [from, to] = before[script[at]];
            is_used = is_used || from == vertex || to == vertex;
            const auto place = std::ranges::lower_bound(after, Pair{renamed(from), renamed(to)});
            script[at] = static_cast<std::uint64_t>(place - after.begin());
        }
        if (!is_used) scripts.push_back(std::move(script));
    }
    return scripts;
}

}  // namespace

std::vector<Draws> without_each_vertex(const DrawRecord& record, std::size_t first,
                                       const Draws& shorter) {
    constexpr std::uint64_t most_vertices = 100;
    // The number of edges may come first, with a range like the sample's.
    for (std::size_t start = std::min(first + 2, std::min(record.maxima.size(), shorter.size()));
         start-- > first;) {
        const std::uint64_t pairs = record.maxima[start] + 1;
        const std::uint64_t lost = record.maxima[start] - shorter[start];
        if (lost == 0 || lost > 2 * most_vertices) continue;
        if (pairs == lost * (lost + 1) / 2) return without_each(record, start, lost + 1, false);
        if (lost % 2 == 0 && pairs == lost / 2 * (lost / 2 + 1))
            return without_each(record, start, lost / 2 + 1, true);
    }
    return {};
}

}  // namespace host
