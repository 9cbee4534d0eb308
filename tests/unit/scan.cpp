#include <doctest/doctest.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/random.hpp"
#include "support/reading.hpp"
#include "support/skip.hpp"

namespace {

/// What `read_in_bulk` expects, with every length of number and every kind of white space.
std::string random_integers(host::Random& random) {
    const auto pick = [&](std::string_view from) { return from[random.up_to(from.size() - 1)]; };
    const std::uint64_t pairs = random.up_to(random.up_to(7) == 0 ? 1500 : 60);
    const std::uint64_t longest = 1 + random.up_to(18);
    const bool has_signs = random.up_to(1) == 0;
    std::string text;
    for (auto letters = 1 + random.up_to(30); letters > 0; --letters) text += pick("-./09z\xB0");
    text += tasks::text(" ", pairs);
    for (std::uint64_t i = 0; i < 2 * pairs + 70; ++i) {
        const auto spaces = random.up_to(99) == 0 ? random.up_to(150) : random.up_to(3) / 3;
        for (std::uint64_t space = 0; space <= spaces; ++space) text += pick("    \n\n\t\r\v\f");
        if (has_signs && i % 2 == 0 && random.up_to(2) == 0) text += '-';
        auto digits = 1 + random.up_to((i < 2 * pairs ? longest : 9) - 1);
        while (digits-- > 0) text += pick("0123456789");
    }
    return text;
}

}  // namespace

TEST_CASE("a scanner stops before whatever is not a plain integer") {
    using Values = std::vector<std::int64_t>;
    CHECK(scan(" 1\t-20\n300", host::scan_portably) == Values{1, -20, 300, 10});
    for (const auto* odd :
         {" 1 2x", " 1 +2", " 1 -", " 1 --2", " 1 2-3", " 1 1234567890123456789"}) {
        CHECK(scan(odd, host::scan_portably) == Values{1, 2});
    }
}

TEST_CASE("the vector path is among those tested" *
          skip_if(!host::vector_scanner(), "this processor has none")) {
    CHECK(scan("x 12 -3", host::vector_scanner()) == std::vector<std::int64_t>{12, -3, 7});
}

TEST_CASE("every path gives the same values, and the same errors at the same places") {
    constexpr std::string_view odd("-+x/:\0\x08\x0E\x1A\x80\xB0\xFF 9", 14);
    host::Random random(1);
    int accepted = 0;
    for (int round = 0; round < 1500; ++round) {
        std::string text = random_integers(random);
        for (auto edits = random.up_to(2); edits > 0; --edits) {
            text[random.up_to(text.size() - 1)] = odd[random.up_to(odd.size() - 1)];
        }
        CAPTURE(text);
        REQUIRE(all_paths_agree(text));
        accepted += read_in_bulk(text, nullptr).find("refused") == std::string::npos ? 1 : 0;
    }
    CHECK(accepted > 200);
    CHECK(accepted < 1300);
}

TEST_CASE("single integers, reals and words are read as the slow ways read them") {
    constexpr std::string_view odd("..........-+e/:\0\x08\x0E\x7F\x80\xB0\xFF", 22);
    host::Random random(3);
    for (int round = 0; round < 150; ++round) {
        std::string text = random_integers(random).substr(0, 1500);
        for (auto edits = text.size() / 12; edits > 0; --edits) {
            text[random.up_to(text.size() - 1)] = odd[random.up_to(odd.size() - 1)];
        }
        CAPTURE(text);
        REQUIRE(single_values_are_exact(text));
    }
    CHECK(single_values_are_exact(
        "-0 -0.0 . -. 5. .5 - 1.2.3 0.1 9007199254740991 9007199254740993 900719925474099.3 "
        "0.00000000000000001 18446744073709551617 -9223372036854775808 4294967295 4294967296"));
}

TEST_CASE("a comparison gives the same bits with and without the processor's help") {
    using namespace tasks::detail;
    for (unsigned bits = 0; bits < 1 << 16; bits += 7) {
        Chunk flags{};
        for (int i = 0; i < 16; ++i) flags[i] = (bits >> i & 1) != 0 ? 0xFF : 0;
        REQUIRE((gather_bits(flags) == bits && bits_of(flags) == bits));
    }
}

TEST_CASE("nothing is read beyond either end of a text that touches a page's edge") {
    const auto page = static_cast<std::size_t>(getpagesize());
    auto* const pages =
        static_cast<char*>(mmap(nullptr, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    REQUIRE(mprotect(pages + page, page, PROT_READ | PROT_WRITE) == 0);
    host::Random random(2);
    for (std::size_t size = 0; size <= 400; ++size) {
        const std::string text = random_integers(random).substr(0, size);
        for (char* const start : {pages + page, pages + 2 * page - text.size()}) {
            REQUIRE(all_paths_agree({start, text.copy(start, page)}));
            REQUIRE(single_values_are_exact({start, text.size()}));
        }
    }
    munmap(pages, 3 * page);
}
