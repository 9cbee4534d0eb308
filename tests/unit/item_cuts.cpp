#include "stress/shrink/item_cuts.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace {

using host::Draws;

bool offers_script(const host::DrawRecord& lowered, std::size_t first, const Draws& shorter,
                   const Draws& wanted, std::uint64_t items = 1) {
    return std::ranges::count(host::cut_items(lowered, first, shorter, items), wanted) == 1;
}

}  // namespace

TEST_CASE("an edge is cut out with its weight, though queries follow the edges") {
    // The count, three edges, and a query.
    const host::DrawRecord record{{1, 0, 1, 50, 1, 2, 60, 2, 3, 70, 5},
                                  {9, 3, 3, 99, 3, 3, 99, 3, 3, 99, 7}};
    const Draws shorter{9, 3, 3, 99, 3, 3, 99, 7};
    CHECK(offers_script(record, 1, shorter, {1, 1, 2, 60, 2, 3, 70, 5}));
    CHECK(offers_script(record, 1, shorter, {1, 0, 1, 50, 2, 3, 70, 5}));
}

TEST_CASE("an item is cut out of two arrays at once") {
    CHECK(offers_script({{1, 2, 3, 11, 12, 13}, Draws(6, 99)}, 0, Draws(4, 99), {1, 3, 11, 13}));
}

TEST_CASE("test cases of unequal length are cut out whole") {
    const host::DrawRecord record{{1, 1, 7, 8, 0, 6, 2, 1, 2, 3}, {4, 5, 9, 9, 5, 9, 5, 9, 9, 9}};
    CHECK(offers_script(record, 1, {4, 5, 9, 9, 5, 9}, {1, 0, 6, 2, 1, 2, 3}));
}

TEST_CASE("the children of a vertex that is cut out go to its parent") {
    // Parents of the vertices 1 to 4, of which 2 goes.
    CHECK(offers_script({{0, 1, 2, 3}, {0, 1, 2, 3}}, 0, {0, 1, 2}, {0, 1, 2}));
    CHECK(offers_script({{0, 0, 2, 3}, {0, 1, 2, 3}}, 0, {0, 1, 2}, {0, 0, 2}));
}

TEST_CASE("vertices are renamed when some go") {
    CHECK(offers_script({{0, 2, 2, 3}, Draws(4, 3)}, 0, Draws(4, 2), {0, 1, 1, 2}));
    CHECK(offers_script({{0, 70, 70, 40, 40, 99}, Draws(6, 99)}, 0, Draws(6, 9),
                        {0, 2, 2, 1, 1, 99}, 90));
}

TEST_CASE("edges that were sampled from all pairs survive the loss of an unused vertex") {
    // The number of edges, then 0-3 and 3-4 among five vertices. Without 1 they are 0-2 and 2-3.
    CHECK(offers_script({{1, 2, 9}, {9, 9, 9}}, 0, {5, 5, 5}, {1, 1, 5}));
}
