// Integers of every width, 128 bits included, and reals, to and from text in no locale.
#pragma once

#include <array>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "tasks/detail/plain_numbers.hpp"

namespace tasks::detail {

template <class T>
concept Integer = std::numeric_limits<std::decay_t<T>>::is_integer && !std::is_same_v<T, bool> &&
                  !std::is_same_v<T, char>;

/// A stand-in for a type that is refused anyway, so that one error is not buried under others.
template <class T>
using OrInt = std::conditional_t<Integer<T>, T, int>;

/// The type that a caller asked for, or else the one that its bounds share.
template <class Asked, class Min, class Max>
using Chosen =
    std::conditional_t<std::is_void_v<Asked>, OrInt<std::common_type_t<Min, Max>>, Asked>;

#ifdef __SIZEOF_INT128__
using Widest = __int128_t;
using WidestUnsigned = __uint128_t;
#else
using Widest = long long;
using WidestUnsigned = unsigned long long;
#endif

template <class T>
constexpr bool is_signed = std::numeric_limits<T>::is_signed;  // std::is_signed omits 128 bits

/// Widest, if that holds every value of T.
template <class T>
using Widened = std::conditional_t<sizeof(T) < sizeof(Widest) || is_signed<T>, Widest, T>;

template <class T>
constexpr OrInt<T> as_bound(T value) {
    static_assert(Integer<T>, "tasks: bounds must be integers: write 1'000'000'000, not 1e9");
    return static_cast<OrInt<T>>(value);
}

/// Compares by value, whatever the types. std::cmp_less does not take 128 bits.
template <class A, class B>
constexpr bool is_less(A a, B b) {
    if constexpr (is_signed<A> && !is_signed<B>) {
        if (a < 0) return true;
    } else if constexpr (is_signed<B> && !is_signed<A>) {
        if (b < 0) return false;
    }
    using Common = std::common_type_t<A, B>;
    return static_cast<Common>(a) < static_cast<Common>(b);
}

template <class T, class Min, class Max>
constexpr bool is_within(T value, Min min, Max max) {
    return !is_less(value, min) && !is_less(max, value);
}

template <class T, class From>
constexpr bool fits(From value) {
    return is_within(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

template <class T, class From>
constexpr T saturate(From value) {
    if (fits<T>(value)) return static_cast<T>(value);
    return value > 0 ? std::numeric_limits<T>::max() : std::numeric_limits<T>::min();
}

/// Unless the result's type was asked for, it has to be able to hold the low bound.
template <class Asked, class T, class From>
constexpr From low_bound(From min) {
    if (std::is_void_v<Asked> && !fits<T>(min)) {
        throw std::invalid_argument(
            "one bound is negative and the other unsigned; name a type, as in integer<int>(...)");
    }
    return min;
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

constexpr std::string_view without_sign(std::string_view word) {
    return word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
}

constexpr bool looks_like_integer(std::string_view word) {
    const auto digits = without_sign(word);
    return !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Nothing if `word` is not an integer, or is one that T cannot hold.
template <Integer T>
constexpr std::optional<T> parse_integer(std::string_view word) {
    const auto digits = without_sign(word);
    if (digits.empty()) return std::nullopt;
    const int sign = word.front() == '-' ? -1 : 1;
    T value = 0;
    for (const char c : digits) {
        if (!is_digit(c) || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, sign * (c - '0'), &value)) {
            return std::nullopt;
        }
    }
    return value;
}

/// Decimal notation only: no "nan", "inf" or hexadecimal. libc++ has no from_chars for double.
inline std::optional<double> parse_real(std::string_view word) {
    if (word.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    static auto* const c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
    const std::string text(word);
    char* end = nullptr;
    const double value = strtod_l(text.c_str(), &end, c_locale);
    if (text.empty() || *end != '\0') return std::nullopt;
    return value;
}

/// What a judge would object to in the way that a number is written, or null.
constexpr const char* misspelling(std::string_view number) {
    constexpr auto none = std::string_view::npos;
    const auto digits = without_sign(number);
    if (number.starts_with('+')) return "a plus sign";
    if (digits.find_first_of("eE") != none) return "an exponent";
    if (digits.starts_with('.') || digits.ends_with('.')) return "a point at either end";
    if (digits.size() > 1 && digits[0] == '0' && digits[1] != '.') return "a leading zero";
    const bool is_zero = digits.find_first_not_of("0.") == none;
    return is_zero && number.starts_with('-') ? "a minus sign on zero" : nullptr;
}

/// Room for any value of T. The longest reals are the smallest: they are nearly all zeros.
template <class T>
using Digits = std::array<char, plain_room - std::numeric_limits<T>::min_exponent10>;

/// Needs `plain_room`, and returns the end of what it wrote.
template <Integer T>
char* write_integer(char* to, T value) {
    using Unsigned = std::conditional_t<(sizeof(T) <= 8), std::uint64_t, WidestUnsigned>;
    const bool is_negative = is_less(value, 0);
    const Unsigned minus = is_negative;  // a branch on it would be mispredicted
    *to = '-';
    to += is_negative;
    const Unsigned magnitude = (static_cast<Unsigned>(value) ^ -minus) + minus;
    if (fits<std::uint64_t>(magnitude)) {
        return write_digits(to, static_cast<std::uint64_t>(magnitude));
    }
    constexpr auto scale = static_cast<std::uint64_t>(powers_of_ten.back());
    return write_padded(write_integer(to, magnitude / scale),
                        static_cast<std::uint64_t>(magnitude % scale), most_plain_digits);
}

template <Integer T>
std::string_view spell(T value, Digits<T>& room) {
    return {room.data(), write_integer(room.data(), value)};
}

/// Drops the sign of "-0", "-0.00" and "-nan", where it means nothing.
constexpr std::string_view without_idle_sign(std::string_view real) {
    const bool is_idle = real.find_first_not_of("-0.na") == std::string_view::npos;
    return is_idle ? without_sign(real) : real;
}

/// The shortest form that reads back exactly and has no exponent, which many checkers refuse.
template <class T>
    requires std::is_floating_point_v<T>
std::string_view spell(T value, Digits<T>& room) {
    char* const first = room.data();
    return without_idle_sign(
        {first, std::to_chars(first, first + room.size(), value, std::chars_format::fixed).ptr});
}

}  // namespace tasks::detail
