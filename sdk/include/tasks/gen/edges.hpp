// The edges of trees and graphs. Vertices count from 1, and `out.lines(edges)` prints them.
#pragma once

#include <array>
#include <type_traits>
#include <utility>
#include <vector>

#include "tasks/detail/deck.hpp"

namespace tasks {
namespace gen {

using Edge = std::array<int, 2>;
using WeightedEdge = std::array<long long, 3>;  ///< two vertices, and then the weight

/// As a last argument, this asks for weighted edges.
struct Weights {
    long long min;
    long long max;
};

struct Unweighted {};

}  // namespace gen

namespace detail {

/// Collects edges between vertices that count from 0, and hides the order in which they were made.
/// Each vertex and edge is shuffled in as it comes, so that its draws stay together and a shrinker
/// can remove it alone.
template <class Weighing>
class EdgeList {
    static constexpr bool is_weighted = std::is_same_v<Weighing, gen::Weights>;
    static_assert(is_weighted || std::is_same_v<Weighing, gen::Unweighted>,
                  "tasks: give weights as tasks::gen::Weights{min, max}");
    using Edge = std::conditional_t<is_weighted, gen::WeightedEdge, gen::Edge>;

public:
    EdgeList(Random& random, Weighing weights) : random_(&random), weights_(weights) {}

    void add_vertex() { shuffle_in(labels_, static_cast<int>(labels_.size()) + 1); }

    void add_directed(int from, int to) {
        Edge edge{from, to};
        if constexpr (is_weighted) edge[2] = random_->integer(weights_.min, weights_.max);
        shuffle_in(edges_, edge);
    }

    void add_undirected(int one, int other) {
        if (random_->one_in(2)) std::swap(one, other);
        add_directed(one, other);
    }

    /// If no vertex was added, they keep their order.
    std::vector<Edge> finish() {
        for (Edge& edge : edges_) {
            for (const int end : {0, 1}) {
                edge[end] = labels_.empty() ? edge[end] + 1 : labels_[edge[end]];
            }
        }
        return std::move(edges_);
    }

private:
    template <class Item>
    void shuffle_in(std::vector<Item>& items, Item item) {
        const std::size_t last = items.size();
        items.push_back(item);
        std::swap(items[last], items[last - random_->integer(0U, last)]);
    }

    Random* random_;
    Weighing weights_;
    std::vector<int> labels_;
    std::vector<Edge> edges_;
};

}  // namespace detail
}  // namespace tasks
