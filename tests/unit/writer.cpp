#include <doctest/doctest.h>

#include <cmath>
#include <tasks/text.hpp>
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

TEST_CASE_FIXTURE(Written, "a real has no exponent, and zero has no sign") {
    out.line(0.0001, 1e15, -2.5e-7F, -0.0, tasks::Fixed{-0.001, 2}, tasks::Fixed{-0.01, 2});
    out.line(-std::nan(""), -HUGE_VAL, tasks::text(0.0001));
    out.flush();
    CHECK(text == "0.0001 1000000000000000 -0.00000025 0 0.00 -0.01\nnan -inf 0.0001\n");
}

TEST_CASE_TEMPLATE("the longest reals read back exactly", T, float, double, long double) {
    using Limits = std::numeric_limits<T>;
    for (const T value : {Limits::lowest(), -Limits::min(), -Limits::denorm_min()}) {
        const std::string spelled = tasks::text(value);
        CHECK(spelled.find_first_not_of("-.0123456789") == std::string::npos);
        CHECK((static_cast<T>(std::strtold(spelled.c_str(), nullptr)) == value));
    }
}
