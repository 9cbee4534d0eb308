// Trees and graphs. An item is a vertex or an edge. Above each bug is why no smaller input fails.
#include <algorithm>
#include <numeric>
#include <queue>
#include <set>

#include "catalogue.hpp"

namespace bugs {
namespace {

constexpr Number no_path = Number{billion} * billion;

struct Edge {
    Number to;
    Number weight;
};

using Graph = std::vector<std::vector<Edge>>;

Graph read_edges(std::istream& in, Number n, Number m, bool weighted, bool one_way) {
    Graph graph(n);
    for (Number i = 0; i < m; ++i) {
        const Number u = read_number(in) - 1;
        const Number v = read_number(in) - 1;
        const Number weight = weighted ? read_number(in) : 1;
        graph[u].push_back({v, weight});
        if (!one_way) graph[v].push_back({u, weight});
    }
    return graph;
}

Graph read_tree(std::istream& in, bool one_way = false) {
    const Number n = read_number(in);
    return read_edges(in, n, n - 1, false, one_way);
}

Graph read_graph(std::istream& in) {
    const Number n = read_number(in);
    return read_edges(in, n, read_number(in), true, false);
}

void generate_tree(tasks::Random& random, int n, tasks::Writer& out) {
    Numbers label(n);
    std::iota(label.begin(), label.end(), 1);
    random.shuffle(label);
    out.line(n);
    for (int v = 1; v < n; ++v) out.line(label[random.integer(0, v - 1)], label[v]);
}

void generate_graph(tasks::Random& random, int n, tasks::Writer& out) {
    const Number m = random.integer(0, std::min(Number{n} * (n - 1) / 2, Number{200'000}));
    out.line(n, m);
    std::set<std::pair<int, int>> used;
    while (std::ssize(used) < m) {
        const int u = random.integer(1, n);
        const int v = random.integer(1, n);
        if (u == v || !used.insert(std::minmax(u, v)).second) continue;
        out.line(u, v, random.integer(1, billion));
    }
}

Number count_in_tree(std::istream& in) { return 2 * read_number(in) - 1; }

Number count_in_graph(std::istream& in) {
    const Number n = read_number(in);
    return n + read_number(in);
}

/// Bellman-Ford, for the references.
Numbers distances(const Graph& graph, Number from) {
    Numbers distance(graph.size(), no_path);
    distance[from] = 0;
    for (Numbers before; before != distance;) {
        before = distance;
        for (std::size_t u = 0; u < graph.size(); ++u) {
            for (const auto [v, weight] : graph[u]) {
                distance[v] = std::min(distance[v], distance[u] + weight);
            }
        }
    }
    return distance;
}

/// Each vertex but the root, with its parent. Children come before their parents.
std::vector<std::pair<Number, Number>> bottom_up(const Graph& tree) {
    std::vector<std::pair<Number, Number>> order{{0, -1}};
    for (std::size_t i = 0; i < order.size(); ++i) {
        const auto [u, parent] = order[i];
        for (const Edge edge : tree[u]) {
            if (edge.to != parent) order.emplace_back(edge.to, u);
        }
    }
    return {order.rbegin(), order.rend() - 1};
}

// The longest path of a tree.

Numbers diameter(std::istream& in, std::string_view bug) {
    const Graph tree = read_tree(in, bug == "diameter-one-way");
    Numbers height(tree.size());
    Number best = 0;
    for (const auto& [v, parent] : bottom_up(tree)) {
        if (parent == 0 || bug != "diameter-through-root") {
            best = std::max(best, height[parent] + height[v] + 1);
        }
        height[parent] = std::max(height[parent], height[v] + 1);
    }
    return {best};
}

Numbers diameter_reference(std::istream& in) {
    const Graph tree = read_tree(in);
    const Numbers depth = distances(tree, 0);
    return {std::ranges::max(distances(tree, std::ranges::max_element(depth) - depth.begin()))};
}

// How many vertices have no child, with vertex 1 as the root.

Numbers leaves(std::istream& in, std::string_view bug) {
    const Graph tree = read_tree(in);
    if (tree.size() == 1 && bug != "leaves-lone-root") return {1};
    return {std::count_if(tree.begin() + 1, tree.end(),
                          [](const auto& edges) { return edges.size() == 1; })};
}

Numbers leaves_reference(std::istream& in) {
    const Graph tree = read_tree(in);
    std::set<Number> parents;
    for (const auto& link : bottom_up(tree)) parents.insert(link.second);
    return {std::ssize(tree) - std::ssize(parents)};
}

// The most vertices of a tree of which no two are neighbours.

Numbers independent(std::istream& in, std::string_view bug) {
    const Graph tree = read_tree(in);
    Numbers with(tree.size(), 1);
    Numbers without(tree.size());
    for (const auto& [v, parent] : bottom_up(tree)) {
        with[parent] += without[v];
        without[parent] += bug == "independent-by-levels" ? with[v] : std::max(with[v], without[v]);
    }
    return {std::max(with[0], without[0])};
}

Numbers independent_reference(std::istream& in) {
    const Graph tree = read_tree(in);
    std::vector<bool> taken(tree.size(), true);
    for (const auto& [v, parent] : bottom_up(tree)) {
        if (taken[v]) taken[parent] = false;
    }
    return {std::count(taken.begin(), taken.end(), true)};
}

// The shortest path from the first vertex to the last, or -1.

Numbers path(std::istream& in, std::string_view bug) {
    const Graph graph = read_graph(in);
    const Number infinity = bug == "path-small-infinity" ? billion : no_path;
    const bool first_is_final = bug == "path-marks-on-push";
    Numbers distance(graph.size(), infinity);
    std::priority_queue<std::pair<Number, Number>> queue;
    distance[0] = 0;
    queue.emplace(0, 0);
    while (!queue.empty()) {
        const auto [negated, u] = queue.top();
        queue.pop();
        if (-negated > distance[u]) continue;
        for (const auto [v, weight] : graph[u]) {
            if (first_is_final && distance[v] != infinity) continue;
            if (distance[u] + weight >= distance[v]) continue;
            distance[v] = distance[u] + weight;
            queue.emplace(-distance[v], v);
        }
    }
    if (distance.back() == infinity && bug != "path-unreachable") return {-1};
    return {bug == "path-overflow" ? as_int(distance.back()) : distance.back()};
}

Numbers path_reference(std::istream& in) {
    const Number distance = distances(read_graph(in), 0).back();
    return {distance == no_path ? -1 : distance};
}

// Whether two colours are enough for a graph.

Numbers bipartite(std::istream& in, std::string_view bug) {
    const Graph graph = read_graph(in);
    const Number starts = bug == "bipartite-one-component" ? 1 : std::ssize(graph);
    Numbers colour(graph.size());
    for (Number start = 0; start < starts; ++start) {
        if (colour[start] != 0) continue;
        colour[start] = 1;
        for (Numbers stack{start}; !stack.empty();) {
            const Number u = stack.back();
            stack.pop_back();
            for (const Edge edge : graph[u]) {
                if (colour[edge.to] == colour[u]) return {0};
                if (colour[edge.to] == 0) stack.push_back(edge.to);
                colour[edge.to] = -colour[u];
            }
        }
    }
    return {1};
}

// An odd cycle joins a vertex's two copies, if each edge leads from one copy of the graph to the
// other.
Numbers bipartite_reference(std::istream& in) {
    const Graph graph = read_graph(in);
    const Number n = std::ssize(graph);
    Graph doubled(2 * n);
    for (Number u = 0; u < n; ++u) {
        for (const Edge edge : graph[u]) {
            doubled[u].push_back({edge.to + n, 0});
            doubled[u + n].push_back({edge.to, 0});
        }
    }
    for (Number u = 0; u < n; ++u) {
        if (distances(doubled, u)[u + n] == 0) return {0};
    }
    return {1};
}

}  // namespace

Problems graph_problems() {
    const Format tree{"tree", generate_tree, 1, 100'000, count_in_tree};
    const Format graph{"graph", generate_graph, 2, 100'000, count_in_graph};
    return {
        {"diameter",
         tree,
         diameter,
         diameter_reference,
         1000,
         {
             // It takes an edge.
             {"diameter-one-way", "2\n2 1\n"},
             // Both arms of the path have to be longer than the way from their top to the root.
             {"diameter-through-root", "6\n1 2\n2 3\n3 4\n2 5\n5 6\n"},
         }},
        {"leaves", tree, leaves, leaves_reference, 1000, {{"leaves-lone-root", "1\n"}}},
        {"independent",
         tree,
         independent,
         independent_reference,
         1000,
         {
             // Up to five vertices, only a star beats half of them rounded up, and it does so by
             // levels.
             {"independent-by-levels", "6\n1 2\n1 3\n1 4\n2 5\n2 6\n"},
         }},
        {"path",
         graph,
         path,
         path_reference,
         100,
         {
             // No input is smaller.
             {"path-unreachable", "2 0\n"},
             // It takes a path.
             {"path-small-infinity", "2 1\n1 2 1000000000\n"},
             // It takes two ways to a vertex, so a cycle.
             {"path-marks-on-push", "3 3\n1 3 3\n1 2 1\n2 3 1\n"},
             // A path of two edges fits.
             {"path-overflow", "4 3\n1 2 1000000000\n2 3 1000000000\n3 4 1000000000\n"},
         }},
        {"bipartite",
         graph,
         bipartite,
         bipartite_reference,
         100,
         {
             // It takes an odd cycle apart from the first vertex.
             {"bipartite-one-component", "4 3\n2 3 1\n3 4 1\n2 4 1\n"},
         }},
    };
}

}  // namespace bugs
