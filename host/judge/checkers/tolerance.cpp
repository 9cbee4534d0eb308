#include "judge/checkers/tolerance.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <optional>

#include "base/text/format.hpp"
#include "base/text/units.hpp"

namespace host {
namespace {

/// Exponents beyond this are cut down to it, so that places fit in 64 bits.
constexpr std::int64_t largest_exponent = 1'000'000'000'000'000'000;

/// A digit's place is the power of ten that it counts.
struct Decimal {
    int sign = 1;
    std::string_view whole{};
    std::string_view fraction{};
    std::int64_t exponent = 0;
    std::string_view cut_exponent{};  ///< its digits, if it was too large

    [[nodiscard]] std::int64_t highest_place() const { return exponent + std::ssize(whole) - 1; }
    [[nodiscard]] std::int64_t lowest_place() const { return exponent - std::ssize(fraction); }

    [[nodiscard]] int digit_at(std::int64_t place) const {
        if (place > highest_place() || place < lowest_place()) return 0;
        const auto index = static_cast<std::size_t>(highest_place() - place);
        return (index < whole.size() ? whole[index] : fraction[index - whole.size()]) - '0';
    }
};

bool take_one_of(std::string_view& text, std::string_view characters) {
    if (text.empty() || characters.find(text.front()) == std::string::npos) return false;
    text.remove_prefix(1);
    return true;
}

int take_sign(std::string_view& text) {
    const int sign = text.starts_with('-') ? -1 : 1;
    take_one_of(text, "+-");
    return sign;
}

std::string_view take_digits(std::string_view& text) {
    const auto* const end = std::ranges::find_if(text, [](char c) { return c < '0' || c > '9'; });
    const std::string_view digits(text.begin(), end);
    text.remove_prefix(digits.size());
    return digits;
}

std::optional<Decimal> parse_decimal(std::string_view text) {
    Decimal number{take_sign(text), take_digits(text)};
    if (take_one_of(text, ".")) number.fraction = take_digits(text);
    if (number.whole.empty() && number.fraction.empty()) return std::nullopt;
    if (take_one_of(text, "eE")) {
        const int sign = take_sign(text);
        const auto digits = take_digits(text);
        if (digits.empty()) return std::nullopt;
        if (std::from_chars(digits.begin(), digits.end(), number.exponent).ec != std::errc() ||
            number.exponent > largest_exponent) {
            number.exponent = 2 * largest_exponent;
            number.cut_exponent = digits.substr(digits.find_first_not_of('0'));
        }
        number.exponent *= sign;
    }
    return text.empty() ? std::optional(number) : std::nullopt;
}

struct Multiple {
    std::int64_t factor;
    Decimal number;
};

/// Adds from the highest place down, until the places left cannot change the sign. Big integers
/// would take quadratic time to read a long number, and 1e999999999 would fill memory.
int sign_of_sum(std::initializer_list<Multiple> terms) {
    constexpr auto none = std::numeric_limits<std::int64_t>::min();
    std::int64_t most_left = 0;
    for (const Multiple& term : terms) most_left += std::abs(term.factor);
    boost::multiprecision::int128_t sum = 0;
    for (auto place = std::numeric_limits<std::int64_t>::max(); abs(sum) <= most_left;) {
        auto next = none;
        for (const auto& [factor, number] : terms) {
            if (number.lowest_place() < place) {
                next = std::max(next, std::min(place - 1, number.highest_place()));
            }
        }
        if (next == none) break;
        place = sum == 0 ? next : place - 1;  // a sum of 0 stays 0 across a gap
        sum *= 10;
        for (const auto& [factor, number] : terms) {
            sum += factor * number.sign * number.digit_at(place);
        }
    }
    return sum.sign();
}

/// The factor has at most 17 digits.
Multiple times(double tolerance, Decimal number) {
    const std::string text = format("{}", tolerance);
    const Decimal parsed = parse_decimal(text).value();
    number.sign = 1;
    number.exponent += parsed.lowest_place();
    return {std::stoll(format("{}{}", parsed.whole, parsed.fraction)), number};
}

bool is_exactly_within(Decimal found, const Decimal& expected, Tolerance tolerance) {
    // Exponents that differed have to stay apart once they are cut.
    if (!found.cut_exponent.empty() && found.cut_exponent != expected.cut_exponent) {
        found.exponent *= 2;
    }
    const int side = sign_of_sum({{1, found}, {-1, expected}});
    const auto covers = [&](const Multiple& allowed) {
        return sign_of_sum({allowed, {-side, found}, {side, expected}}) >= 0;
    };
    return side == 0 || covers(times(tolerance.absolute, {1, "1"})) ||
           covers(times(tolerance.relative, expected));
}

/// Nothing if rounding could change the answer.
std::optional<bool> is_clearly_within(double found, double expected, Tolerance tolerance) {
    using Double = std::numeric_limits<double>;
    const double allowed = std::max(tolerance.absolute, tolerance.relative * std::abs(expected));
    const double rounding =
        4 * Double::epsilon() * (std::abs(found) + std::abs(expected) + allowed) +
        Double::min() * (1 + tolerance.relative);
    const double excess = std::abs(found - expected) - allowed;
    return std::abs(excess) > rounding ? std::optional(excess < 0) : std::nullopt;
}

}  // namespace

bool is_within(std::string_view found, std::string_view expected, Tolerance tolerance) {
    if (const auto a = parse_number(found), b = parse_number(expected); a && b) {
        if (const auto within = is_clearly_within(*a, *b, tolerance)) return *within;
    }
    const auto a = parse_decimal(found);
    const auto b = parse_decimal(expected);
    return a && b && is_exactly_within(*a, *b, tolerance);
}

}  // namespace host
