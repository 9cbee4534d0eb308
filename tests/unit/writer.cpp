#include <doctest/doctest.h>

#include <tasks/writer.hpp>

#include "plugin/call.hpp"

namespace {

struct Written {
    host::JobState state;
    std::string text;
    host::Call call{state, text};
    tasks::Writer out{call};
};

}  // namespace

TEST_CASE_FIXTURE(Written, "a line has spaces between its values") {
    out.line("n", 'c', true, INT64_MIN, UINT64_MAX, std::int8_t{-5}, std::vector{1, 2});
    out.line(0.1, tasks::Fixed{2.0 / 3, 3}, __int128_t{1} << 100);
    out.line();
    out.flush();
    CHECK(text ==
          "n c 1 -9223372036854775808 18446744073709551615 -5 1 2\n"
          "0.1 0.667 1267650600228229401496703205376\n\n");
}

TEST_CASE_FIXTURE(Written, "output is buffered, and keeps its order around a long piece") {
    out << "first";
    CHECK(text.empty());
    const std::string piece(100'000, 'x');
    out << piece << "last";
    out.flush();
    CHECK(text == "first" + piece + "last");
}
