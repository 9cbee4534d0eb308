#include "base/text/text.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/text/hash.hpp"
#include "base/text/units.hpp"

using namespace host;

TEST_CASE("text keeps its letters and loses its power over a terminal") {
    CHECK(printable("Iași 日本") == "Iași 日本");
    CHECK(printable("\x1b[2J\n\xFF\xC2\x9B") == "\\x1b[2J\\n\\xff\\u009b");
    CHECK(display_width("ș日") == 3);
    CHECK(shorten("aș", 2) == "a...");
}

TEST_CASE("names sort by the value of their numbers") {
    std::vector<std::string> names{"t10", "T2", "t1b", "t1a", "t99999999999999999999999", "t01"};
    std::ranges::sort(names, natural_less);
    CHECK(join(names, " ") == "t01 t1a t1b T2 t10 t99999999999999999999999");
}

TEST_CASE("durations and sizes take units") {
    CHECK(parse_seconds("500ms") == 0.5);
    CHECK(parse_seconds("2") == 2);
    CHECK(parse_bytes("256") == 256 * mebibyte);
    CHECK(parse_bytes("1.5G") == 1536 * mebibyte);
    for (const auto* bad : {"", "0", "-1", "1,5", "nan", "2 parsecs", "1e400"}) {
        CHECK_FALSE(parse_seconds(bad));
        CHECK_FALSE(parse_bytes(bad));
    }
}

TEST_CASE("figures have three digits, in a unit that suits them") {
    CHECK(format_seconds(0.001234) == "1.23 ms");
    CHECK(format_seconds(0.0009999) == "1.00 ms");
    CHECK(format_seconds(2) == "2 s");
    CHECK(format_bytes(1536.0 * 1024) == "1.50 MiB");
}

TEST_CASE("an input's hash is CRC-64/XZ") { CHECK(hash_of("123456789") == "995dc9bbdf1939fa"); }
