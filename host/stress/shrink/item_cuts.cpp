#include "stress/shrink/item_cuts.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "model/schedule.hpp"

namespace host {
namespace {

// Many generators list every pair of vertices, and sample their edges from that list. A draw is
// then a place in a list that changes with the number of vertices.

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

/// For each vertex that no edge uses, a script with the same edges and without that vertex. None
/// unless the draws seem to be of that kind. The arguments are as for `cut_items`.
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

/// Runs of `length` draws, `stride` apart.
struct Cut {
    std::size_t start = 0;
    std::size_t length = 0;
    std::size_t runs = 1;
    std::size_t stride = 0;

    [[nodiscard]] bool holds(std::size_t at) const {
        if (at < start) return false;
        return runs == 1 ? at - start < length
                         : (at - start) / stride < runs && (at - start) % stride < length;
    }
    auto operator<=>(const Cut&) const = default;
};

class Cutter {
public:
    Cutter(const DrawRecord& record, std::size_t first, const Draws& shorter, std::uint64_t items)
        : values_(record.values),
          maxima_(record.maxima),
          first_(first),
          shorter_(shorter),
          items_(items),
          spare_(values_.size() - std::min(values_.size(), shorter.size())) {}

    std::vector<Draws> scripts() {
        const auto last_label = find_last_label();
        if (last_label && items_ > 1) remove_unused_vertices(*last_label);
        if (spare_ > 0 && first_ + spare_ <= values_.size()) {
            cut_equal_items();
            cut_unequal_items();
            cut_columns();
        }
        for (const Cut& cut : cuts_) add(without(cut, values_, last_label));
        if (last_label && items_ == 1 && is_small()) remove_vertices(*last_label);
        if (items_ == 1 && is_small()) {
            for (Draws& script : without_each_vertex({values_, maxima_}, first_, shorter_)) {
                add(std::move(script));
            }
        }
        return std::move(scripts_);
    }

private:
    [[nodiscard]] bool is_small() const { return values_.size() <= 2000; }

    void add(Draws script) {
        if (std::ranges::count(scripts_, script) == 0) scripts_.push_back(std::move(script));
    }

    void add(Cut cut) {
        // On a large input, only large cuts are worth their time.
        const std::size_t most_cuts = is_small() ? 128 : spare_ * 32 >= values_.size() ? 32 : 0;
        if (cuts_.size() < most_cuts && std::ranges::count(cuts_, cut) == 0) cuts_.push_back(cut);
    }

    /// Where the last item starts, if something unlike it follows; else the end of the shorter
    /// case.
    [[nodiscard]] std::size_t end_of_kept_items() const {
        const auto differs = std::ranges::mismatch(shorter_, maxima_).in1;
        return std::max(first_, static_cast<std::size_t>(differs - shorter_.begin()));
    }

    /// Each item's draws are together, and as many as any other's.
    void cut_equal_items() {
        for (const std::size_t last : {end_of_kept_items(), shorter_.size()}) {
            if (last < first_ || last + spare_ > values_.size()) continue;
            for (std::size_t start = last;; start -= spare_) {
                if (start < shorter_.size() && starts_like(start, last)) add(Cut{start, spare_});
                if (start < first_ + spare_) break;
            }
        }
        if (items_ > 1 && first_ + spare_ < values_.size()) add(Cut{first_, spare_});
    }

    /// Whether two draws seem to be of one kind. The range of a tree's parents grows as it goes.
    [[nodiscard]] bool starts_like(std::size_t at, std::size_t later) const {
        const auto [less, more] = std::minmax(maxima_[at], maxima_[later]);
        return more - less <= later - at;
    }

    /// Each item starts with a draw from one range, such as a test case's length or a query's type.
    void cut_unequal_items() {
        const std::size_t last = end_of_kept_items();
        if (items_ > 1 || last >= maxima_.size()) return;
        std::vector<std::size_t> starts;
        for (std::size_t at = first_; at <= last; ++at) {
            if (maxima_[at] == maxima_[last]) starts.push_back(at);
        }
        for (std::size_t i = starts.size(); i-- > 1;) {
            if (starts[i] - starts[i - 1] > 1) add(Cut{starts[i - 1], starts[i] - starts[i - 1]});
        }
    }

    /// Each item has a draw in each of several arrays, or in each row of a grid.
    void cut_columns() {
        const std::size_t runs = spare_ / items_;
        if (spare_ % items_ != 0 || runs < 2) return;
        for (std::size_t stride = (values_.size() - first_) / runs, tried = 0;
             stride > items_ && tried < 2; --stride, ++tried) {
            const std::size_t start = values_.size() - runs * stride;
            const auto is_array = [&](std::size_t run) {
                return starts_like(start + run * stride, start + run * stride + 1) &&
                       starts_like(start + run * stride, start + (run + 1) * stride - 1);
            };
            if (!is_array(0) || !is_array(runs - 1)) continue;
            for (std::size_t end = stride; end >= items_; end -= items_) {
                add(Cut{start + end - items_, items_, runs, stride});
            }
            return;
        }
    }

    /// The range of the draws that name a vertex or a position, which narrows with the count.
    [[nodiscard]] std::optional<std::uint64_t> find_last_label() const {
        std::map<std::uint64_t, std::ptrdiff_t> lost;
        for (const std::uint64_t max : maxima_) ++lost[max];
        const auto uses = lost;
        for (const std::uint64_t max : shorter_) --lost[max];
        for (const auto& [max, count] : uses) {
            const bool is_gone = count >= 2 && 2 * lost[max] > count;
            if (is_gone && max >= items_ && std::ranges::count(shorter_, max - items_) > 0) {
                return max;
            }
        }
        return std::nullopt;
    }

    /// Picking a second, different vertex draws from a range that is one less.
    [[nodiscard]] bool is_label(std::size_t at, std::uint64_t last_label) const {
        return at >= first_ &&
               (maxima_[at] == last_label ||
                (maxima_[at] + 1 == last_label && at > 0 && maxima_[at - 1] == last_label));
    }

    [[nodiscard]] Draws without_vertex(Draws values, std::uint64_t vertex,
                                       std::uint64_t last_label) const {
        for (std::size_t at = 0; at < values.size(); ++at) {
            if (is_label(at, last_label) && values[at] > vertex) --values[at];
        }
        return values;
    }

    /// The first and the last vertex stay so, since a statement often names them.
    void remove_unused_vertices(std::uint64_t last_label) {
        std::map<std::uint64_t, std::uint64_t> renamed{{0, 0}};
        for (std::size_t at = 0; at < values_.size(); ++at) {
            if (is_label(at, last_label) && values_[at] < last_label) renamed[values_[at]] = 0;
        }
        if (renamed.size() > last_label - items_) return;
        std::uint64_t next = 0;
        for (auto& [label, name] : renamed) name = next++;
        Draws script = values_;
        for (std::size_t at = 0; at < script.size(); ++at) {
            if (is_label(at, last_label) && script[at] < last_label) {
                script[at] = renamed[script[at]];
            }
        }
        add(std::move(script));
    }

    void remove_vertices(std::uint64_t last_label) {
        for (std::uint64_t vertex = last_label; vertex-- > 0 && scripts_.size() < 128;) {
            const Draws renamed = without_vertex(values_, vertex, last_label);
            add(renamed);
            // The vertex may have had a draw of its own, such as its weight.
            if (spare_ == 1 && !cuts_.empty()) {
                const std::size_t start = std::ranges::min(cuts_).start + vertex;
                if (start < values_.size()) add(without({start, 1}, renamed, std::nullopt));
            }
        }
    }

    /// If the cut holds a vertex's choice of parent, its children go to that parent, and the
    /// vertices after it are renamed.
    [[nodiscard]] Draws without(const Cut& cut, Draws values,
                                std::optional<std::uint64_t> last_label) const {
        const std::size_t step = cut.runs == 1 ? cut.length : 1;
        for (std::size_t at = cut.start; items_ == 1 && at < values.size(); ++at) {
            const auto grows = [&](std::size_t from) {
                return from + step < values.size() && maxima_[from + step] == maxima_[from] + 1;
            };
            if (!cut.holds(at) || !grows(at)) continue;
            const std::uint64_t vertex = maxima_[at] + 1;
            for (std::size_t from = at; grows(from); from += step) {
                std::uint64_t& parent = values[from + step];
                parent = parent == vertex ? values[at] : parent - (parent > vertex ? 1 : 0);
            }
            if (last_label) values = without_vertex(std::move(values), vertex, *last_label);
            break;
        }
        Draws kept;
        for (std::size_t at = 0; at < values.size(); ++at) {
            if (!cut.holds(at)) kept.push_back(values[at]);
        }
        return kept;
    }

    const Draws& values_;
    const Draws& maxima_;
    std::size_t first_;
    const Draws& shorter_;
    std::uint64_t items_;
    std::size_t spare_;  ///< how many draws fewer the generator then made
    std::vector<Cut> cuts_;
    std::vector<Draws> scripts_;
};

}  // namespace

std::vector<Draws> cut_items(const DrawRecord& record, std::size_t first, const Draws& shorter,
                             std::uint64_t items) {
    return Cutter(record, first, shorter, items).scripts();
}

}  // namespace host
