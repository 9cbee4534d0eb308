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

template <class T, class From>
constexpr T saturate(From value) {
    static_assert(std::is_same_v<From, OrInt<From>>,
                  "tasks: bounds must be integers: write 1'000'000'000, not 1e9");
    T result{};
    if (!__builtin_add_overflow(static_cast<OrInt<From>>(value), 0, &result)) return result;
    return value > 0 ? std::numeric_limits<T>::max() : std::numeric_limits<T>::min();
}

/// A low bound in its result's type. Unless that type was asked for, the bound has to fit it.
template <class Asked, class T, class From>
constexpr T low_bound(From min) {
    if constexpr (std::is_void_v<Asked> && std::is_unsigned_v<T> && std::is_signed_v<From>) {
        if (min < 0) {
            throw std::invalid_argument(
                "one bound is negative and the other unsigned; name a type, as in "
                "integer<int>(...)");
        }
    }
    return saturate<T>(min);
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

/// Room for any integer, and for the shortest form of any real.
using Digits = std::array<char, 48>;

template <Integer T>
constexpr std::string_view spell(T value, Digits& room) {
    std::size_t start = room.size();
    T rest = value;
    do {
        const auto digit = static_cast<int>(rest % 10);
        room[--start] = static_cast<char>('0' + (digit < 0 ? -digit : digit));
        rest = static_cast<T>(rest / 10);
    } while (rest != 0);
    if constexpr (std::numeric_limits<T>::is_signed) {
        if (value < 0) room[--start] = '-';
    }
    return {room.data() + start, room.size() - start};
}

template <class T>
    requires std::is_floating_point_v<T>
std::string_view spell(T value, Digits& room) {
    return {room.data(), std::to_chars(room.data(), room.data() + room.size(), value).ptr};
}

}  // namespace tasks::detail
