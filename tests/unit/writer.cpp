#include <doctest/doctest.h>

#include <cmath>
#include <tasks/text.hpp>
#include <tasks/writer.hpp>

#include "base/random.hpp"
#include "base/text/format.hpp"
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

TEST_CASE_FIXTURE(Written, "integers of every length are written as the library writes them") {
    host::Random random(1);
    std::string right;
    const auto write = [&](auto... values) {
        (out.line(values), ...);
        ((right += host::format("{}\n", values)), ...);
    };
    for (__int128_t power = 1; power < std::numeric_limits<__int128_t>::max() / 10; power *= 10) {
        write(power - 1, power, -power, static_cast<std::int64_t>(power - 1),
              static_cast<std::uint64_t>(power));
    }
    for (int value = 0; value < 10'000; ++value) write(value * 10'001);
    for (int round = 0; round < 10'000; ++round) {
        const std::uint64_t bits = random.next() >> random.up_to(63);
        write(bits, static_cast<std::int64_t>(-bits), static_cast<short>(bits),
              __uint128_t{bits} * bits);
    }
    out.flush();
    CHECK((text == right));
}

TEST_CASE_FIXTURE(Written, "Fixed rounds as printf does, at a half and beside one") {
    host::Random random(2);
    for (int round = 0; round < 20'000; ++round) {
        const auto decimals = static_cast<int>(random.up_to(20));
        const auto units = static_cast<double>(random.next() >> (8 + random.up_to(55)));
        const double half = (units + 0.5) / std::pow(10, decimals);
        for (const double value : {half, std::nextafter(half, 0), -std::nextafter(half, HUGE_VAL),
                                   units / 1024, half * 0.7}) {
            std::array<char, 64> right{};
            std::snprintf(right.data(), right.size(), "%.*f", decimals, value);
            out << tasks::Fixed{value, static_cast<unsigned>(decimals)};
            out.flush();
            REQUIRE(std::exchange(text, {}) == right.data());
        }
    }
    out.line(tasks::Fixed{-std::nan(""), 2}, tasks::Fixed{-HUGE_VAL, 0}, tasks::Fixed{1e20, 1});
    out.flush();
    CHECK(text == "nan -inf 100000000000000000000.0\n");
}

TEST_CASE_TEMPLATE("the longest reals read back exactly", T, float, double, long double) {
    using Limits = std::numeric_limits<T>;
    for (const T value : {Limits::lowest(), -Limits::min(), -Limits::denorm_min()}) {
        const std::string spelled = tasks::text(value);
        CHECK(spelled.find_first_not_of("-.0123456789") == std::string::npos);
        CHECK((static_cast<T>(std::strtold(spelled.c_str(), nullptr)) == value));
    }
}
