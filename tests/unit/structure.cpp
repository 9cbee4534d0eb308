#include <doctest/doctest.h>

#include "generate/structure/variation.hpp"

namespace {

using namespace host::structure;

Outline likeliest(std::string_view text) { return guess_outlines(lines_of(text), 3).front(); }

constexpr CountPlace first_count{0, 0};
constexpr CountPlace second_count{0, 1};

}  // namespace

TEST_CASE("an item goes from every list, row and word that its count counts") {
    const auto without_second = [](std::string_view text, CountPlace count = first_count) {
        return without_items(likeliest(text), count, {1, 2}).text();
    };
    CHECK(without_second("4 9\n10 20 30 40\n11 21 31 41\n") == "3 9\n10 30 40\n11 31 41\n");
    CHECK(without_second("3\n10 11\n20 21\n30 31\n") == "2\n10 11\n30 31\n");
    CHECK(without_second("4\nabcd\n") == "3\nacd\n");
    CHECK(without_second("2 3\nabc\ndef\n") == "1 3\nabc\n");
    CHECK(without_second("2 3\nabc\ndef\n", second_count) == "2 2\nac\ndf\n");
}

TEST_CASE("indices follow the items that they name, and a tree stays a tree") {
    const Outline graph = likeliest("7 5\n1 2 70\n2 5 80\n4 5 90\n6 4 60\n7 6 50\n");
    const Indices ends = guess_indices(graph, first_count).at(1);
    CHECK(without_unused_items(graph, first_count, ends).text() ==
          "6 5\n1 2 70\n2 4 80\n3 4 90\n5 3 60\n6 5 50\n");
    CHECK(without_items(graph, first_count, {1, 2}, ends).text() ==
          "6 3\n3 4 90\n5 3 60\n6 5 50\n");

    const Outline tree = likeliest("5\n1 2\n2 3\n2 4\n4 5\n");
    CHECK(with_edges_contracted(tree, first_count, guess_indices(tree, first_count).at(1), {2, 3})
              .value()
              .text() == "4\n1 2\n2 3\n2 4\n");
}

TEST_CASE("an input of several tests falls into them") {
    const auto tests = split_tests(lines_of("2\n2\n1 2\n3 4\n1\n5 6\n"));
    REQUIRE(tests.size() == 2);
    CHECK(text_of(join_tests({tests[1]})) == "1\n1\n5 6\n");
    CHECK(split_tests(lines_of("3\n1 2\n")).empty());
}

TEST_CASE("any text has an outline with the same tokens, and can be varied") {
    const std::vector<std::string> pieces{"0 ",
                                          "1 ",
                                          "2 ",
                                          "3 ",
                                          "-1 ",
                                          "ab ",
                                          "101 ",
                                          "0.5 ",
                                          "\n",
                                          "\n",
                                          "9223372036854775807 ",
                                          "-9223372036854775808 "};
    host::Random random(1);
    for (int i = 0; i < 600; ++i) {
        std::string text;
        for (auto length = random.up_to(25); length > 0; --length) {
            text += pieces[random.up_to(pieces.size() - 1)];
        }
        const Lines lines = lines_of(text);
        for (Outline outline : guess_outlines(lines, 3)) {
            REQUIRE(outline.text() == text_of(lines));
            const Outline donor = outline;
            for (int step = 0; step < 4; ++step) outline = varied(outline, donor, "ab", random);
            CHECK(outline.parts.size() == donor.parts.size());
        }
    }
}
