#include "stress/shrink/pair_draws.hpp"

#include <algorithm>
#include <optional>

namespace host {
namespace {

using VertexPair = std::pair<std::uint64_t, std::uint64_t>;

std::vector<VertexPair> all_pairs(std::uint64_t vertices, bool is_directed) {
    std::vector<VertexPair> pairs;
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
    const std::uint64_t step = end < maxima.size() && maxima[end] + 1 == maxima[start] ? 1 : 0;
    while (end < maxima.size() && maxima[end] + step == maxima[end - 1]) ++end;
    return end;
}

/// A sample of most of a list, as Python takes it, moves the last item into each one's place.
class Pool {
public:
    Pool(std::uint64_t vertices, bool is_directed, bool shrinks)
        : pairs_(all_pairs(vertices, is_directed)), shrinks_(shrinks) {}

    VertexPair take_at(std::uint64_t place) {
        const VertexPair taken = pairs_.at(place);
        if (!shrinks_) return taken;
        pairs_[place] = pairs_.back();
        pairs_.pop_back();
        return taken;
    }

    /// The draw that gives the pair; nothing if it is not there.
    std::optional<std::uint64_t> take(VertexPair pair) {
        const auto place =
            static_cast<std::uint64_t>(std::ranges::find(pairs_, pair) - pairs_.begin());
        if (place == pairs_.size()) return std::nullopt;
        take_at(place);
        return place;
    }

private:
    std::vector<VertexPair> pairs_;
    bool shrinks_;
};

std::vector<Draws> without_each(const DrawRecord& record, const Draws& shorter, std::size_t start,
                                std::uint64_t vertices, bool is_directed) {
    const auto shrinks = [&](const Draws& maxima) {
        return start + 1 < maxima.size() && maxima[start + 1] + 1 == maxima[start];
    };
    const std::size_t end = sample_end(record.maxima, start);
    std::vector<Draws> scripts;
    for (std::uint64_t vertex = 0; vertex < vertices; ++vertex) {
        const auto renamed = [&](std::uint64_t other) { return other - (other > vertex ? 1 : 0); };
        Pool before(vertices, is_directed, shrinks(record.maxima));
        Pool after(vertices - 1, is_directed, shrinks(shorter));
        Draws script = record.values;
        std::size_t at = start;
        for (; at < end; ++at) {
            const auto [from, to] = before.take_at(script[at]);
            const auto draw = after.take({renamed(from), renamed(to)});
            if (from == vertex || to == vertex || !draw) break;
            script[at] = *draw;
        }
        if (at == end) scripts.push_back(std::move(script));
    }
    return scripts;
}

}  // namespace

std::vector<Draws> without_each_vertex(const DrawRecord& record, std::size_t first,
                                       const Draws& shorter) {
    constexpr std::uint64_t most_vertices = 100;
    // The number of edges may come first, with a range like the sample's.
    for (std::size_t start = std::min({first + 2, record.maxima.size(), shorter.size()});
         start-- > first;) {
        const std::uint64_t pairs = record.maxima[start] + 1;
        const std::uint64_t lost = record.maxima[start] - shorter[start];
        if (lost == 0 || lost > 2 * most_vertices) continue;
        if (pairs == lost * (lost + 1) / 2) {
            return without_each(record, shorter, start, lost + 1, false);
        }
        if (lost % 2 == 0 && pairs == lost / 2 * (lost / 2 + 1)) {
            return without_each(record, shorter, start, lost / 2 + 1, true);
        }
    }
    return {};
}

}  // namespace host
