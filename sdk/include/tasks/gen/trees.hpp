// Random trees, in O(n) time.
#pragma once

#include <algorithm>
#include <vector>

#include "tasks/gen/edges.hpp"

namespace tasks {
namespace gen {

enum class Shape {
    random,   ///< every tree is as likely, so the depth is near sqrt(n); shrinks toward a star
    shallow,  ///< each vertex hangs from any earlier one, so the depth is near log(n)
    path,
    star,
    caterpillar,  ///< a path through about half of the vertices, with leaves on it
    binary,       ///< complete, but for its last level
};

}  // namespace gen

namespace detail {

/// Chooses an earlier vertex as the parent of vertex 1, then of vertex 2, and so on.
class TreeGrowth {
public:
    TreeGrowth(int vertices, gen::Shape shape) : vertices_(vertices), shape_(shape) {
        require(vertices > 0, "a tree or a connected graph needs a vertex, but n is ", vertices);
    }

    int next_parent(Random& random) {
        const int previous = newest_++;
        switch (shape_) {
            case gen::Shape::random:  // Aldous's method, which is uniform once labels are shuffled
                return std::min(random.integer(0, vertices_ - 1), previous);
            case gen::Shape::shallow:
                return random.integer(0, previous);
            case gen::Shape::path:
                return previous;
            case gen::Shape::star:
                return 0;
            case gen::Shape::caterpillar:
                return random.one_in(2) ? std::exchange(spine_end_, newest_) : spine_end_;
            case gen::Shape::binary:
                return previous / 2;
        }
        throw std::invalid_argument("there is no such shape of tree");
    }

private:
    int vertices_;
    gen::Shape shape_;
    int newest_ = 0;
    int spine_end_ = 0;
};

/// Adds a tree's vertices and edges, and returns each vertex's parent.
template <class Weighing>
std::vector<int> add_tree(EdgeList<Weighing>& edges, Random& random, int n, gen::Shape shape) {
    TreeGrowth growth(n, shape);
    std::vector<int> parents(n);
    edges.add_vertex();
    for (int vertex = 1; vertex < n; ++vertex) {
        parents[vertex] = growth.next_parent(random);
        edges.add_vertex();
        edges.add_undirected(parents[vertex], vertex);
    }
    return parents;
}

}  // namespace detail

namespace gen {

/// The n - 1 edges of a tree, with its vertices, its edges and their ends in any order.
template <class Weighing = Unweighted>
auto tree(Random& random, int n, Shape shape = Shape::random, Weighing weights = {}) {
    detail::EdgeList edges(random, weights);
    detail::add_tree(edges, random, n, shape);
    return edges.finish();
}

/// A tree with its root at 1, as the parents of vertices 2 to n. Each is less than its child.
inline std::vector<int> parents(Random& random, int n, Shape shape = Shape::random) {
    detail::TreeGrowth growth(n, shape);
    std::vector<int> chosen(n - 1);
    for (int& parent : chosen) parent = growth.next_parent(random) + 1;
    return chosen;
}

}  // namespace gen
}  // namespace tasks
