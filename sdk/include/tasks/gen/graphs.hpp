// Random graphs with no loops and no repeated edges, in O(n + m) time however dense they are.
#pragma once

#include <cmath>
#include <cstdint>

#include "tasks/gen/trees.hpp"

namespace tasks {
namespace gen {

/// The number of pairs of vertices.
constexpr long long max_edges(long long n) { return n * (n - 1) / 2; }

}  // namespace gen

namespace detail {

inline void require_room(int n, std::int64_t m) {
    checked_count(n, "vertices");
    checked_count(m, "edges");
    require(m <= gen::max_edges(n), "a simple graph of ", n, " vertices has at most ",
            gen::max_edges(n), " edges, not ", m);
}

/// Calls `add(low, high)` for `count` different pairs of the vertices from 0 to n - 1. Pairs are
/// numbered (0,1), (0,2), (1,2), (0,3) and so on, so that a draw means the same for a smaller n.
template <class Add>
void deal_pairs(Random& random, int n, std::int64_t count, Add add) {
    Deck deck(gen::max_edges(n) - 1, count);
    for (; count > 0; --count) {
        const auto number = static_cast<long long>(deck.deal(random));
        auto high = static_cast<long long>(std::sqrt(2 * static_cast<double>(number))) + 2;
        while (gen::max_edges(high) > number) --high;
        add(static_cast<int>(number - gen::max_edges(high)), static_cast<int>(high));
    }
}

}  // namespace detail

namespace gen {

/// The m edges of an undirected graph of n vertices. Every such graph is as likely.
template <class Weighing = Unweighted>
auto graph(Random& random, int n, std::int64_t m, Weighing weights = {}) {
    detail::require_room(n, m);
    detail::EdgeList edges(random, weights);
    detail::deal_pairs(random, n, m, [&](int low, int high) { edges.add_undirected(low, high); });
    return edges.finish();
}

/// A tree of that shape, mixed with any other edges.
template <class Weighing = Unweighted>
auto connected_graph(Random& random, int n, std::int64_t m, Shape shape = Shape::random,
                     Weighing weights = {}) {
    detail::require_room(n, m);
    detail::require(m >= n - 1, "a connected graph of ", n, " vertices has at least ", n - 1,
                    " edges, not ", m);
    detail::EdgeList edges(random, weights);
    const auto parents = detail::add_tree(edges, random, n, shape);
    // Each vertex is already joined to one earlier one, which leaves the pairs of n - 1 vertices.
    detail::deal_pairs(random, n - 1, m - (n - 1), [&](int low, int high) {
        const int vertex = high + 1;
        edges.add_undirected(low < parents[vertex] ? low : low + 1, vertex);
    });
    return edges.finish();
}

/// A directed graph with no cycle. The vertices' numbers do not give away an order for them.
template <class Weighing = Unweighted>
auto acyclic_graph(Random& random, int n, std::int64_t m, Weighing weights = {}) {
    detail::require_room(n, m);
    detail::EdgeList edges(random, weights);
    for (int added = 0; added < n; ++added) edges.add_vertex();
    detail::deal_pairs(random, n, m, [&](int low, int high) { edges.add_directed(low, high); });
    return edges.finish();
}

}  // namespace gen
}  // namespace tasks
