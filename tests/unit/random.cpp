#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <tasks/random.hpp>

#include "base/error.hpp"
#include "support/drawing.hpp"

TEST_CASE("the random source is SplitMix64") {
    host::Random random(0);
    CHECK(random.next() == 0xE220'A839'7B1D'CDAF);
    CHECK(random.next() == 0x6E78'9E6A'A1B9'65F4);
}

TEST_CASE_FIXTURE(Drawing, "draws reach every value within their bounds and no other") {
    std::set<int> integers;
    std::set<std::string> orders;
    for (int i = 0; i < 200; ++i) {
        integers.insert(random.integer(-2, 2));
        std::string letters = "abc";
        random.shuffle(letters);
        orders.insert(letters);
        const double real = random.real(1, 2);
        CHECK((real >= 1 && real < 2));
    }
    CHECK(integers == std::set{-2, -1, 0, 1, 2});
    CHECK(orders.size() == 6);
    CHECK_THROWS(random.integer(2, 1));
    CHECK_THROWS(random.integer(0U, -1));
    CHECK_THROWS_WITH(random.integer<int>(0, 5'000'000'000),
                      "a draw's type cannot hold 0 to 5000000000");
}

TEST_CASE_FIXTURE(Drawing, "draws of zero give the simplest choices") {
    const host::Draws zeros(1000);
    call.draws.follow(zeros);
    CHECK(random.integer(INT64_MIN, INT64_MAX) == INT64_MIN);
    CHECK(random.word(3) == "aaa");
    CHECK_FALSE(random.one_in(2));
}

TEST_CASE("a generator that runs far past its script is stopped") {
    const host::Draws script{1, 2};
    host::DrawSource draws;
    draws.follow(script);
    const auto retry_for_ever = [&] {
        while (draws.draw(9) != 10) {
        }
    };
    CHECK_THROWS_AS(retry_for_ever(), host::Error);
}

TEST_CASE("leaning draws stay in range, reach the edges, and end any retry loop") {
    constexpr std::uint64_t max = 2'000'000'000;
    std::set<std::string> seen;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        host::DrawSource source({seed, 5, 0, true});
        host::Draws values(5);
        std::ranges::generate(values, [&] { return source.draw(max); });
        const auto [least, most] = std::ranges::minmax(values);
        CHECK(most <= max);
        if (least == max) seen.insert("all at the top");
        if (most == 0) seen.insert("all at the bottom");
        if (least == most && least > 0 && most < max) seen.insert("equal");
        if (least < most && std::ranges::is_sorted(values) && most - least < 99) {
            seen.insert("sorted");
        }
        if (std::ranges::count(values, max / 2) > 0) seen.insert("zero");
        CHECK(source.draw(UINT64_MAX) >= source.draw(0));
        while (source.draw(9) == source.draw(9)) {
        }
    }
    CHECK(seen.size() == 5);
}
