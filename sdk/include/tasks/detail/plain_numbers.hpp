// Numbers as they are nearly always written, eight digits at a time. For any other, these functions
// return null, and numbers.hpp gives the answer that they would have given.
#pragma once

#include <array>
#include <cfloat>
#include <limits>

#include "tasks/detail/chunks.hpp"
#include "tasks/detail/rare.hpp"

namespace tasks::detail {

inline constexpr int most_plain_digits = 18;

inline constexpr auto powers_of_ten = [] {
    std::array<std::int64_t, most_plain_digits + 1> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
    return powers;
}();

inline constexpr std::uint64_t eight_zeros = '0' * each_byte;
inline constexpr std::uint64_t ten_to_the_8 = 100'000'000;

/// Each of the four or eight bytes is from 0 to 9, and the lowest is the first digit. Neighbours
/// join into pairs, and those into fours.
template <class Word>
constexpr Word join_digits(Word digits) {
    const Word pairs = digits * (10 << 8 | 1) >> 8 & static_cast<Word>(0x00FF'00FF'00FF'00FF);
    const Word fours = pairs * (100 << 16 | 1) >> 16;
    if constexpr (sizeof(Word) == 4) {
        return fours;
    } else {
        return (fours & 0x0000'FFFF'0000'FFFF) * (10'000ULL << 32 | 1) >> 32;
    }
}

/// Appends the digits at `at` to `value`, which may wrap around. Returns their end.
[[gnu::always_inline]] inline const char* read_digits(const char* at, const char* end,
                                                      std::uint64_t& value) {
    for (;; at += 8) {
        const std::uint64_t digits = low_byte_first(load<std::uint64_t>(at, end)) ^ eight_zeros;
        const std::uint64_t others = ((digits + 0x76 * each_byte) | digits) & 0x80 * each_byte;
        if (others != 0) {
            const auto bit = static_cast<unsigned>(std::countr_zero(others));
            value = value * static_cast<std::uint64_t>(powers_of_ten[bit / 8]) +
                    join_digits(digits << 8 << (63 - bit));
            return at + bit / 8;
        }
        value = value * ten_to_the_8 + join_digits(digits);
    }
}

inline bool is_plain_word(std::ptrdiff_t digits, const char* after, const char* end) {
    return digits > 0 && digits <= most_plain_digits && (after == end || is_space(*after));
}

/// Reads a word of 1 to 18 digits after an optional '-', and returns its end.
[[gnu::always_inline]] inline const char* read_plain_integer(const char* at, const char* end,
                                                             std::int64_t& value) {
    const std::uint64_t minus = at < end && *at == '-';  // a branch on it would be mispredicted
    std::uint64_t magnitude = 0;
    const char* const after = read_digits(at + minus, end, magnitude);
    value = static_cast<std::int64_t>((magnitude ^ -minus) + minus);
    return is_plain_word(after - (at + minus), after, end) ? after : nullptr;
}

/// The same, with an optional point. A double holds both the digits and the power of ten exactly,
/// so their quotient is rounded once, and rightly.
[[gnu::always_inline]] inline const char* read_plain_real(const char* at, const char* end,
                                                          double& value) {
    const int minus = at < end && *at == '-';
    std::uint64_t digits = 0;
    const char* const point = read_digits(at + minus, end, digits);
    const bool has_point = point < end && *point == '.';
    const char* const after = has_point ? read_digits(point + 1, end, digits) : point;
    if (!is_plain_word(after - at - minus - has_point, after, end) ||
        digits >> std::numeric_limits<double>::digits != 0 || FLT_EVAL_METHOD != 0) {
        return nullptr;
    }
    const auto scale = powers_of_ten[static_cast<std::size_t>(after - point - has_point)];
    value = static_cast<double>(static_cast<std::int64_t>(digits)) /
            static_cast<double>(scale * (1 - 2 * minus));
    return after;
}

/// Enough for any number below. Each `write_` function may spoil the bytes after its result.
inline constexpr std::size_t plain_room = 64;

/// Returns the end of what it wrote.
char* write_digits(char* to, std::uint64_t value);

/// Exactly `count` digits, after at least one other byte. A leading 1 keeps the zeros in place.
inline char* write_padded(char* to, std::uint64_t value, unsigned count) {
    const char before = to[-1];
    char* const end =
        write_digits(to - 1, static_cast<std::uint64_t>(powers_of_ten[count]) + value);
    to[-1] = before;
    return end;
}

#ifdef TASKS_RARE

/// As text with leading zeros, whose first byte is the lowest.
inline std::uint64_t four_digits(std::uint32_t value) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 10'000> all{};
        std::uint32_t* next = all.data();
        for (std::uint32_t i = 0; i < 10'000; ++i) {
            *next++ = 0x3030'3030 | i / 1000 | i / 100 % 10 << 8 | i / 10 % 10 << 16 | i % 10 << 24;
        }
        return all;
    }();
    return table[value];
}

inline char* write_eight(char* to, std::uint64_t value) {
    const auto narrow = static_cast<std::uint32_t>(value);
    return store(to, four_digits(narrow / 10'000) | four_digits(narrow % 10'000) << 32) + 8;
}

/// The length comes from comparisons, since all later output would wait for a look at the text.
inline char* write_up_to_four(char* to, std::uint32_t value) {
    const unsigned zeros = (value < 10) + (value < 100) + (value < 1000);
    return store(to, four_digits(value) >> 8 * zeros) + 4 - zeros;
}

[[gnu::always_inline]] inline char* write_up_to_eight(char* to, std::uint64_t value) {
    const auto narrow = static_cast<std::uint32_t>(value);
    if (narrow < 10'000) return write_up_to_four(to, narrow);
    return store(write_up_to_four(to, narrow / 10'000), four_digits(narrow % 10'000)) + 4;
}

TASKS_RARE char* write_digits(char* to, std::uint64_t value) {
    if (value < ten_to_the_8) return write_up_to_eight(to, value);
    const std::uint64_t high = value / ten_to_the_8;
    to = high < ten_to_the_8
             ? write_up_to_eight(to, high)
             : write_eight(write_up_to_four(to, static_cast<std::uint32_t>(high / ten_to_the_8)),
                           high % ten_to_the_8);
    return write_eight(to, value % ten_to_the_8);
}

/// The fraction is exact. Scaling it rounds, but never across a half, so only a half is in doubt.
inline char* write_plain_fixed(char* to, double value, unsigned decimals) {
    const double size = __builtin_fabs(value);
    if (decimals > DBL_DIG || !__builtin_isless(size, 1e18)) return nullptr;
    auto whole = static_cast<std::int64_t>(size);
    const double scaled =
        (size - static_cast<double>(whole)) * static_cast<double>(powers_of_ten[decimals]);
    auto units = static_cast<std::int64_t>(scaled);
    const double left_over = scaled - static_cast<double>(units);
    if (left_over == 0.5) return nullptr;
    units += left_over > 0.5;
    if (units == powers_of_ten[decimals]) {
        units = 0;
        ++whole;
    }
    *to = '-';
    to += (whole | units) == 0 ? 0 : std::bit_cast<std::uint64_t>(value) >> 63;
    const auto integer = static_cast<std::uint64_t>(whole);
    char* const point =
        integer < ten_to_the_8 ? write_up_to_eight(to, integer) : write_digits(to, integer);
    if (decimals == 0) return point;
    *point = '.';
    if (decimals > 8) return write_padded(point + 1, static_cast<std::uint64_t>(units), decimals);
    write_eight(point + 1, static_cast<std::uint64_t>(units * powers_of_ten[8 - decimals]));
    return point + 1 + decimals;
}

#endif

}  // namespace tasks::detail
