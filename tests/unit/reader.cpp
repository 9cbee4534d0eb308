#include <doctest/doctest.h>

#include <functional>
#include <tasks/reader.hpp>

using tasks::Reader;

namespace {

std::string refusal_of(std::string_view text, const std::function<void(Reader&)>& read) {
    Reader in(text);
    try {
        read(in);
    } catch (const tasks::Refusal& refusal) {
        return tasks::text(refusal.offset, ": ", refusal.message);
    }
    return "accepted";
}

template <class T>
void check_limits_of(std::string_view below, std::string_view above) {
    using Limits = std::numeric_limits<T>;
    const std::string text = tasks::text(Limits::min(), " ", Limits::max());
    Reader in(text);
    CHECK((in.integer<T>("x") == Limits::min()));
    CHECK((in.integer<T>("x") == Limits::max()));
    for (const auto outside : {below, above}) {
        CHECK(refusal_of(outside, [](Reader& bad) { bad.integer<T>("x"); }) ==
              tasks::text("0: x must be from ", Limits::min(), " to ", Limits::max(), ", found ",
                          outside));
    }
}

}  // namespace

TEST_CASE("integers of every width are read up to their limits and no further") {
    check_limits_of<std::int8_t>("-129", "128");
    check_limits_of<std::uint16_t>("-1", "65536");
    check_limits_of<std::int32_t>("-2147483649", "2147483648");
    check_limits_of<std::int64_t>("-9223372036854775809", "9223372036854775808");
    check_limits_of<std::uint64_t>("-1", "18446744073709551616");
    check_limits_of<__int128_t>("-170141183460469231731687303715884105729",
                                "170141183460469231731687303715884105728");
}

TEST_CASE("a negative bound is never lost to an unsigned one") {
    Reader in("-1");
    CHECK_THROWS_AS(in.integer("x", -1, std::size_t{5}), std::invalid_argument);
    CHECK_THROWS_AS(in.integers("x", 1, -1, 5U), std::invalid_argument);
    CHECK(in.integer<int>("x", -1, std::size_t{5}) == -1);
}

TEST_CASE("an integer may have a sign and leading zeros") {
    Reader in("+7 -0 0000000000000000000000012");
    CHECK(in.integers("a", 3, 0, 20) == std::vector{7, 0, 12});
}

TEST_CASE("a refusal says where, what was expected and what was found") {
    const auto read = [](Reader& in) {
        in.integer("n", 1, 10);
        in.expect_end();
    };
    CHECK(refusal_of(" 11", read) == "1: n must be from 1 to 10, found 11");
    CHECK(refusal_of("12x", read) == "0: expected n, an integer from 1 to 10, found '12x'");
    CHECK(refusal_of("-", read) == "0: expected n, an integer from 1 to 10, found '-'");
    CHECK(refusal_of("", read) ==
          "0: expected n, an integer from 1 to 10, found the end of the input");
    CHECK(refusal_of("3\n4", read) == "2: expected nothing more, found '4'");
    CHECK(refusal_of(std::string(1000, '9'), read).size() < 100);
}

TEST_CASE("reals are decimal and finite") {
    Reader in("1.5 -2e3 +.25");
    CHECK(in.real("x") == 1.5);
    CHECK(in.real("x") == -2000);
    CHECK(in.real("x", 0, 1) == 0.25);
    for (const auto* bad : {"1,5", "nan", "inf", "0x10", "1e", "1e999", ""}) {
        CAPTURE(bad);
        CHECK(refusal_of(bad, [](Reader& text) { text.real("x"); }) != "accepted");
    }
}

TEST_CASE("a line is the rest of this one, or the next that is not blank") {
    Reader in("2 first  line \r\n\r\n  second\rword");
    CHECK(in.integer("n") == 2);
    CHECK(in.line("a") == "first  line");
    CHECK(in.line("b") == "second");
    CHECK(in.word("c") == "word");
    CHECK(in.at_end());
}

TEST_CASE("a grid has rows of one length and one alphabet") {
    const auto read = [](Reader& in) { in.grid("A", 2, 2, "#."); };
    CHECK(refusal_of("#.\n\n.#", read) == "accepted");
    CHECK(refusal_of("#.\n#", read) == "3: row 2 of A must have 2 characters, found 1");
    CHECK(refusal_of("#..\n##", read) == "0: row 1 of A must have 2 characters, found 3");
    CHECK(refusal_of("#x\n##", read) == "1: row 1 of A may hold only '#.', found 'x'");
    CHECK(refusal_of("##", read) == "2: expected row 2 of A, found the end of the input");
}

TEST_CASE("a huge count in a short input is refused without reserving room for it") {
    CHECK(refusal_of("1", [](Reader& in) { in.integers("a", SIZE_MAX / 8, 0, 1); }) ==
          "1: expected a, an integer from 0 to 1, found the end of the input");
}
