#include "judge/checkers/compare.hpp"

#include <doctest/doctest.h>

#include <random>

#include "base/text/format.hpp"
#include "judge/checkers/tolerance.hpp"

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
    const host::Comparison exact{host::Comparison::Unit::lines};
    CHECK(difference("a b\r\nc", "a b\nc\n", exact) == "none");
    CHECK(difference("a  b\n", "a b\n", exact) == "line 1, column 3: expected 'a b', found 'a  b'");
    CHECK(difference("a\n\n", "a\n", exact) != "none");
}

TEST_CASE("a tolerance is absolute or relative, and never accepts nan") {
    const host::Comparison loose{{}, host::Tolerance{0.1, 0.1}};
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

TEST_CASE("with no tolerance, numbers are equal only if their values are") {
    for (const auto* one : {"1", "1.0", "+1.", "001", ".1e1", "10E-1", "0.001e+3"}) {
        CHECK(host::is_within(one, "1", {}));
    }
    for (const auto* other :
         {"-1", "1.00000000000000000000001", "", ".", "1e", "1e+", "+-1", "0x1", "1,0", "1f"}) {
        CHECK_FALSE(host::is_within(other, "1", {}));
    }
    CHECK(host::is_within("-0", "0e999999999999999999999", {}));
    CHECK_FALSE(host::is_within("1e-400", "0", {}));
    const std::string many(100'000, '9');
    CHECK(host::is_within(many + "2.0", many + "2", {}));
    CHECK_FALSE(host::is_within(many + "2", many + "3", {}));
}

TEST_CASE("exponents may be of any size") {
    const host::Tolerance both{1e-6, 1e-6};
    for (const std::string power :
         {"400", "999999999999", "9223372036854775807", "99999999999999999999999"}) {
        CAPTURE(power);
        CHECK(host::is_within("1e-" + power, "0", both));
        CHECK(host::is_within("1e-" + power, "0.000001", both));
        CHECK_FALSE(host::is_within("-1e-" + power, "0.000001", both));
        CHECK(host::is_within("1.000001e" + power, "1e" + power, both));
        CHECK_FALSE(host::is_within("1.0000011e" + power, "1e" + power, both));
        CHECK_FALSE(host::is_within("1e" + power, "1", both));
        CHECK_FALSE(host::is_within("1e1" + power, "1e" + power, both));
    }
    CHECK_FALSE(host::is_within("-1.7e308", "1.7e308", both));
}

TEST_CASE("the border of each tolerance is where whole-number arithmetic puts it") {
    std::mt19937 random(1);
    const auto draw = [&](int most) {
        return std::uniform_int_distribution<std::int64_t>(-most, most)(random);
    };
    for (int round = 0; round < 20'000; ++round) {
        // The numbers are in millionths, and the tolerances in thousandths.
        const auto expected = draw(9999) * 1000;
        const auto absolute = std::abs(draw(200));
        const auto relative = std::abs(draw(200));
        const auto allowed = std::max(absolute * 1000, relative * std::abs(expected) / 1000);
        const auto found = expected + draw(1) * allowed + draw(1);
        const host::Tolerance tolerance{static_cast<double>(absolute) / 1000,
                                        static_cast<double>(relative) / 1000};
        REQUIRE(host::is_within(host::format("{}e-6", found),
                                host::format("{:.3f}", static_cast<double>(expected) / 1e6),
                                tolerance) == (std::abs(found - expected) <= allowed));
    }
}

TEST_CASE("CMS's comparison keeps lines apart, and Kattis's may ignore case or mind spaces") {
    using enum host::Comparison::Unit;
    CHECK(difference("1  2 \r\n3\n\n \n", "1 2\n3", {tokens_by_line}) == "none");
    CHECK(difference("1\n2", "1 2", {tokens_by_line}) != "none");
    CHECK(difference("1\n\n2", "1\n2", {tokens_by_line}) != "none");
    CHECK(difference("yes 1.05 NaN", "YES 1 nan", {tokens, host::Tolerance{0.1, 0}, true}) ==
          "none");
    CHECK(difference("105", "100", {tokens, host::Tolerance{0.1, 0}, true}) != "none");
    CHECK(difference("a b\n", "A b\n", {tokens_and_spaces, {}, true}) == "none");
    CHECK(difference("a b", "a b\n", {tokens_and_spaces}) != "none");
}
