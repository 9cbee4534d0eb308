#include "judge/compare.hpp"

#include <doctest/doctest.h>

namespace {

std::string difference(std::string_view output, std::string_view answer,
                       const host::Comparison& comparison = {}) {
    return host::find_difference(output, answer, comparison).value_or("none");
}

}  // namespace

TEST_CASE("tokens are compared, case and all, whatever the space between them") {
    CHECK(difference(" 1\t2\r\n\n3", "1 2 3\n\x1A") == "none");
    CHECK(difference("1\nyes", "1 YES") == "line 2, column 1: expected 'YES', found 'yes'");
    CHECK(difference("1", "1 2") == "line 1, column 2: expected '2', found the end of the output");
    CHECK(difference("1 2", "1") == "line 1, column 3: expected the end of the output, found '2'");
    CHECK(difference("1.0", "1") != "none");
}

TEST_CASE("a long token is quoted where it differs") {
    const std::string same(500, 'a');
    const auto said = difference(same + 'X' + same, same + 'Y' + same);
    CHECK(said.size() < 140);
    CHECK(said.find("aXa") != std::string::npos);
}

TEST_CASE("an exact comparison forgives line ends alone") {
    const host::Comparison exact{true, {}};
    CHECK(difference("a b\r\nc", "a b\nc\n", exact) == "none");
    CHECK(difference("a  b\n", "a b\n", exact) == "line 1, column 3: expected 'a b', found 'a  b'");
    CHECK(difference("a\n\n", "a\n", exact) != "none");
}

TEST_CASE("a tolerance is absolute or relative, and never accepts nan") {
    const host::Comparison loose{false, 0.1};
    CHECK(difference("0.09 1.1 1090 word", "0 1 1000 word", loose) == "none");
    for (const auto& [output, answer] : {std::pair{"0.11", "0"},
                                         {"1101", "1000"},
                                         {"nan", "1"},
                                         {"nan", "nan"},
                                         {"-NaN", "-NaN"},
                                         {"inf", "1"}}) {
        CHECK(difference(output, answer, loose) != "none");
    }
}
