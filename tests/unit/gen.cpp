#include <doctest/doctest.h>

#include <map>
#include <set>
#include <tasks/gen/arrays.hpp>
#include <tasks/gen/graphs.hpp>
#include <tasks/gen/integers.hpp>
#include <tasks/gen/strings.hpp>

#include "support/drawing.hpp"

namespace gen = tasks::gen;

namespace {

using Edges = std::vector<gen::Edge>;

/// Whether `make` gives exactly `count` results, each about as often.
template <class Make>
bool is_uniform_over(std::size_t count, Make make) {
    constexpr int each = 300;
    std::map<decltype(make()), int> seen;
    for (std::size_t i = 0; i < count * each; ++i) ++seen[make()];
    return seen.size() == count && std::ranges::all_of(seen, [](const auto& result) {
               return std::abs(result.second - each) < each / 4;
           });
}

std::set<gen::Edge> unordered(const Edges& edges) {
    std::set<gen::Edge> pairs;
    for (const auto [u, v] : edges) pairs.insert({std::min(u, v), std::max(u, v)});
    return pairs;
}

bool is_simple_graph(int n, std::size_t m, const Edges& edges) {
    const auto pairs = unordered(edges);
    return edges.size() == m && pairs.size() == m && std::ranges::all_of(pairs, [&](auto pair) {
               return 1 <= pair[0] && pair[0] < pair[1] && pair[1] <= n;
           });
}

bool is_connected(int n, const Edges& edges) {
    std::vector<int> part(n + 1);
    std::iota(part.begin(), part.end(), 0);
    for (const auto [u, v] : edges) std::ranges::replace(part, int{part[u]}, int{part[v]});
    return std::ranges::count(part, part[1]) == n;
}

/// With no cycle, the longest paths stop growing.
bool is_acyclic(int n, const Edges& edges) {
    std::vector<int> longest(n + 1);
    for (int round = 0; round < n; ++round) {
        for (const auto [u, v] : edges) longest[v] = std::max(longest[v], longest[u] + 1);
    }
    return std::ranges::max(longest) < n;
}

std::vector<int> degrees_in(int n, const Edges& edges) {
    std::vector<int> degrees(n + 1);
    for (const auto& edge : edges) {
        for (const int end : edge) ++degrees[end];
    }
    return degrees;
}

constexpr std::array tree_shapes{gen::Shape::random, gen::Shape::shallow,     gen::Shape::path,
                                 gen::Shape::star,   gen::Shape::caterpillar, gen::Shape::binary};

}  // namespace

TEST_CASE_FIXTURE(Drawing, "helpers give every result, and each as often") {
    CHECK(is_uniform_over(9, [&] { return gen::array(random, 2, -1, 1); }));
    CHECK(is_uniform_over(6, [&] { return gen::permutation(random, 3); }));
    CHECK(is_uniform_over(24, [&] { return gen::distinct(random, 3, -2, 1); }));
    CHECK(is_uniform_over(10, [&] { return gen::partition(random, 6, 3); }));
    CHECK(is_uniform_over(4, [&] { return gen::palindrome(random, 3, "ab"); }));
    CHECK(is_uniform_over(14, [&] { return gen::brackets(random, 4); }));
    CHECK(is_uniform_over(16, [&] { return unordered(gen::tree(random, 4)); }));
    CHECK(is_uniform_over(15, [&] { return unordered(gen::graph(random, 4, 2)); }));
    CHECK(is_uniform_over(24, [&] { return gen::tree(random, 3, gen::Shape::path); }));
}

TEST_CASE_FIXTURE(Drawing, "helpers give their simplest results for draws of zero") {
    const host::Draws zeros(1000);
    call.draws.follow(zeros);
    CHECK(gen::skewed(random, 3, 9, 2) == 3);
    CHECK(gen::any_magnitude(random, -3, 9) == -3);
    CHECK(gen::array(random, 2, 5, 9) == std::vector{5, 5});
    CHECK(gen::permutation(random, 3, 0) == std::vector{0, 1, 2});
    CHECK(gen::distinct(random, 3, 5, 99) == std::vector{5, 6, 7});
    CHECK(gen::partition(random, 9, 3, 2) == std::vector{2, 2, 5});
    CHECK(gen::brackets(random, 2) == "()()");
    CHECK(gen::tree(random, 3) == Edges{{1, 2}, {1, 3}});
    CHECK(gen::graph(random, 9, 3) == Edges{{1, 2}, {1, 3}, {2, 3}});
    CHECK(gen::connected_graph(random, 3, 3, gen::Shape::path) == Edges{{1, 2}, {2, 3}, {1, 3}});
    CHECK(gen::acyclic_graph(random, 3, 1, gen::Weights{7, 9}) ==
          std::vector<gen::WeightedEdge>{{1, 2, 7}});
}

TEST_CASE_FIXTURE(Drawing, "cutting out an edge's draws removes that edge and its weight") {
    host::Draws script{0, 0, 11, 0, /**/ 5, 0, 22, 0, /**/ 0, 1, 33, 0};
    call.draws.follow(script);
    const auto whole = gen::graph(random, 9, 3, gen::Weights{0, 99});
    REQUIRE(whole == std::vector<gen::WeightedEdge>{{1, 2, 11}, {1, 5, 22}, {3, 2, 33}});
    script.erase(script.begin() + 4, script.begin() + 8);
    call.draws = host::DrawSource();
    call.draws.follow(script);
    CHECK(gen::graph(random, 9, 2, gen::Weights{0, 99}) ==
          std::vector<gen::WeightedEdge>{{1, 2, 11}, {3, 1, 33}});
}

TEST_CASE_FIXTURE(Drawing, "sequences keep their promises at the limits of their types") {
    const auto wide = gen::distinct(random, 100, INT64_MIN, INT64_MAX);
    CHECK(std::set(wide.begin(), wide.end()).size() == 100);
    CHECK(gen::distinct(random, 0, 1, 0).empty());
    CHECK(gen::partition(random, 0, 0).empty());
    for (const std::int64_t least : {-5, 0, 7}) {
        for (const std::int64_t total : {std::int64_t{70}, INT64_MAX / 2}) {
            const auto parts = gen::partition(random, total, 10, least);
            CHECK(std::reduce(parts.begin(), parts.end()) == total);
            CHECK(std::ranges::min(parts) >= least);
        }
    }
    const auto repeated = gen::periodic(random, 20, 3);
    CHECK(repeated.substr(3) == repeated.substr(0, 17));
    const auto mirrored = gen::palindrome(random, 20);
    CHECK(mirrored == std::string(mirrored.rbegin(), mirrored.rend()));
}

TEST_CASE_FIXTURE(Drawing, "skewed integers lean as they are asked to") {
    const auto share_below = [](long long limit, auto draw) {
        int below = 0;
        for (int i = 0; i < 2000; ++i) below += draw() < limit ? 1 : 0;
        return doctest::Approx(below / 2000.0).epsilon(0.03);
    };
    CHECK(share_below(50, [&] { return gen::skewed(random, 0, 99, 2); }) == 0.125);
    CHECK(share_below(50, [&] { return gen::skewed(random, 0, 99, -2); }) == 0.875);
    CHECK(share_below(1LL << 31, [&] { return gen::any_magnitude(random, 0, INT64_MAX); }) == 0.52);
}

TEST_CASE_FIXTURE(Drawing, "graphs of every density are simple, and connected or acyclic") {
    for (int n = 1; n <= 9; ++n) {
        for (int m = 0; m <= gen::max_edges(n); ++m) {
            INFO(n, " vertices, ", m, " edges");
            REQUIRE(is_simple_graph(n, m, gen::graph(random, n, m)));
            const auto directed = gen::acyclic_graph(random, n, m);
            REQUIRE((is_simple_graph(n, m, directed) && is_acyclic(n, directed)));
            if (m < n - 1) continue;
            for (const auto shape : tree_shapes) {
                const auto edges = gen::connected_graph(random, n, m, shape);
                REQUIRE((is_simple_graph(n, m, edges) && is_connected(n, edges)));
            }
        }
    }
    CHECK(is_simple_graph(INT32_MAX, 1000, gen::graph(random, INT32_MAX, 1000)));
}

TEST_CASE_FIXTURE(Drawing, "trees have their shapes") {
    constexpr int n = 200;
    CHECK(std::ranges::max(degrees_in(n, gen::tree(random, n, gen::Shape::path))) == 2);
    CHECK(std::ranges::max(degrees_in(n, gen::tree(random, n, gen::Shape::star))) == n - 1);
    CHECK(gen::parents(random, 6, gen::Shape::binary) == std::vector{1, 1, 2, 2, 3});
    auto spine = gen::tree(random, n, gen::Shape::caterpillar);
    const auto degrees = degrees_in(n, spine);
    std::erase_if(spine, [&](auto edge) { return degrees[edge[0]] == 1 || degrees[edge[1]] == 1; });
    CHECK(std::ranges::max(degrees_in(n, spine)) == 2);
    CHECK((spine.size() > n / 3 && spine.size() < 2 * n / 3));
}

TEST_CASE_FIXTURE(Drawing, "an impossible request says why") {
    CHECK_THROWS_WITH(gen::array(random, -1, 0, 9), "cannot make -1 values");
    CHECK_THROWS_WITH(gen::distinct(random, 4, 1, 3),
                      "there are not 4 distinct values from 1 to 3");
    CHECK_THROWS_WITH(gen::partition(random, 5, 3, 2), "3 parts of at least 2 cannot add up to 5");
    CHECK_THROWS_WITH(gen::partition(random, INT32_MAX, 2, -1),
                      "the type of the total, 2147483647, cannot hold every part");
    CHECK_THROWS_WITH(gen::periodic(random, 5, 0), "a period must be at least 1, not 0");
    CHECK_THROWS_WITH(gen::tree(random, 0),
                      "a tree or a connected graph needs a vertex, but n is 0");
    CHECK_THROWS_WITH(gen::graph(random, 3, 4),
                      "a simple graph of 3 vertices has at most 3 edges, not 4");
    CHECK_THROWS_WITH(gen::connected_graph(random, 4, 2),
                      "a connected graph of 4 vertices has at least 3 edges, not 2");
}
