// The vector path. It looks at 64 bytes at a time, and marks where words end. Each word is then
// turned into a value from the bytes before its end, last digit first, four words at once.
//
// Short words with no sign are converted on the spot. Others take two passes: one lists their ends,
// and one converts them. Whatever is unusual, or near an edge, is read word by word, so
// nothing outside the text is ever read.
#pragma once

#include "plugin/scan_words.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#if __has_include(<sys/platform/x86.h>)
// glibc 2.36 writes C's name for bool in this header, and clang++ does not know it.
#ifndef _Bool
#define _Bool bool  // NOLINT(*-reserved-identifier)
#endif
#include <sys/platform/x86.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#define TASKS_AVX2 [[gnu::target("avx2,bmi,lzcnt,popcnt")]] inline

namespace host::scanning::avx2 {

inline constexpr std::size_t lanes = 4;
inline constexpr std::size_t look_back = 24;  // three groups of eight cover the longest integer
inline constexpr std::size_t most_words = 1024;

/// Offsets from where the pass began, with room for the last block's overshoot.
using WordEnds = std::array<std::uint32_t, most_words + block_bytes>;

/// One bit for each byte of a block.
struct Classes {
    std::uint64_t digit = 0;
    std::uint64_t minus = 0;
    std::uint64_t space = 0;
};

/// Each of the `members` stands at the index of its own low four bits.
TASKS_AVX2 __m256i is_among(__m256i bytes, __m128i members) {
    const auto candidates = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(members), bytes);
    return _mm256_cmpeq_epi8(bytes, candidates);
}

TASKS_AVX2 __m256i equals(__m256i bytes, char wanted) {
    return _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted));
}

TASKS_AVX2 std::uint64_t bits_of(__m256i flags) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(flags));
}

/// Asks for text that will be needed soon. It may be past the end, since this is not a read.
TASKS_AVX2 void prefetch(const char* text, std::size_t ahead) {
    // NOLINTBEGIN(performance-no-int-to-ptr)
    __builtin_prefetch(
        reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(text) + ahead));
    // NOLINTEND(performance-no-int-to-ptr)
}

TASKS_AVX2 Classes classify(const char* block) {
    prefetch(block, 32 * block_bytes);
    const auto digits =
        _mm_setr_epi8('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', 0, 0, 0, 0, 0, 0);
    const auto spaces =
        _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', '\v', '\f', '\r', 0, 0);
    Classes classes;
#pragma GCC unroll 2
    for (std::size_t half = 0; half < block_bytes; half += 32) {
        const auto bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(block + half));
        classes.digit |= bits_of(is_among(bytes, digits)) << half;
        classes.minus |= bits_of(equals(bytes, '-')) << half;
        classes.space |= bits_of(is_among(bytes, spaces)) << half;
    }
    return classes;
}

/// Returns how many ends it listed, which is at most `wanted`.
TASKS_AVX2 std::size_t find_word_ends(const char* text, std::size_t size, std::size_t wanted,
                                      WordEnds& ends) {
    size = std::min<std::size_t>(size, UINT32_MAX);
    std::size_t found = 0;
    Classes previous;
    for (std::size_t at = 0; found < wanted && at + block_bytes <= size; at += block_bytes) {
        const Classes block = classify(text + at);
        const std::uint64_t after_digit = block.digit << 1 | previous.digit >> 63;
        const std::uint64_t after_minus = block.minus << 1 | previous.minus >> 63;
        const std::uint64_t stray = ~(block.digit | block.minus | block.space);
        if (stray | (block.minus & after_digit) | (after_minus & ~block.digit)) break;

        std::uint64_t word_ends = block.space & after_digit;
        std::uint32_t* next = &ends[found];
        found += static_cast<std::size_t>(_mm_popcnt_u64(word_ends));
        // Eight at a time, needed or not: a branch for each would be mispredicted.
        for (; word_ends != 0; next += 8) {
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                next[i] = static_cast<std::uint32_t>(at + _tzcnt_u64(word_ends));
                word_ends = _blsr_u64(word_ends);
            }
        }
        previous = block;
    }
    return std::min(found, wanted);
}

TASKS_AVX2 __m256i is_zero(__m256i words) {
    return _mm256_cmpeq_epi64(words, _mm256_setzero_si256());
}

/// Each byte of `order` says which byte of a lane goes there, or is 0x80 for none.
TASKS_AVX2 __m256i shuffle_lanes(__m256i bytes, std::uint64_t order) {
    const auto even = static_cast<long long>(order);
    const auto odd = even | 0x0808'0808'0808'0808;
    return _mm256_shuffle_epi8(bytes, _mm256_setr_epi64x(even, odd, even, odd));
}

/// Up to eight digits from the end of each of four words.
struct Group {
    __m256i value;
    __m256i others;  ///< not zero in each byte that is not a digit
    __m256i minus;   ///< not zero if the byte just before the digits is '-'
};

/// Each lane has the eight bytes before a word's end, reversed.
TASKS_AVX2 Group read_group(__m256i bytes) {
    // A word follows a sign or a space, and those sort below the digits.
    const auto others = _mm256_subs_epu8(_mm256_set1_epi8('0'), bytes);
    // Taking one away fills the bytes below the first of the others: the word's own digits.
    const auto own = _mm256_add_epi64(others, _mm256_set1_epi64x(-1));
    const auto digits = _mm256_subs_epu8(bytes, _mm256_set1_epi8('0')) & own;
    const auto pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
    const auto fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1));
    const auto side_by_side = shuffle_lanes(fours, 0x8080'8080'0504'0100);
    const auto value = _mm256_madd_epi16(side_by_side, _mm256_set1_epi32(10'000 << 16 | 1));
    return {value, others, equals(bytes, '-') & equals(own, '0' - '-' - 1)};
}

/// For each way that words can end in eight bytes, the shuffle that makes those bytes and the
/// eight before them into a lane for each word.
alignas(32) inline constexpr auto shuffles = [] {
    std::array<std::array<std::uint8_t, 8 * lanes>, 256> all{};
    for (unsigned pattern = 0; pattern < all.size(); ++pattern) {
        unsigned ends = pattern;
        for (std::size_t lane = 0; lane < lanes && ends != 0; ++lane, ends &= ends - 1) {
            for (std::size_t back = 0; back < 8; ++back) {
                all[pattern][8 * lane + back] =
                    static_cast<std::uint8_t>(7 + std::countr_zero(ends) - back);
            }
        }
    }
    return all;
}();

TASKS_AVX2 bool has_eight_digits_in_a_row(std::uint64_t digits, std::uint64_t previous) {
    return std::countl_one(previous) + std::countr_one(digits) >= 8 || has_in_a_row<8>(digits);
}

/// Goes on for as long as words have under eight digits and no sign.
TASKS_AVX2 std::size_t scan_short_words(tasks_bytes text, std::size_t* offset, std::int64_t* values,
                                        std::size_t count) {
    std::size_t found = 0;
    std::size_t last_end = *offset;
    std::uint64_t previous = 0;
    for (std::size_t at = *offset;
         found + block_bytes / 2 <= count && at + block_bytes <= text.size; at += block_bytes) {
        const Classes block = classify(text.data + at);
        if (~(block.digit | block.space) || has_eight_digits_in_a_row(block.digit, previous)) break;
        const std::uint64_t word_ends = block.space & (block.digit << 1 | previous >> 63);
#pragma GCC unroll 8
        for (std::size_t part = 0; part < block_bytes; part += 8) {
            const auto pattern = static_cast<std::uint8_t>(word_ends >> part);
            const auto window = _mm256_broadcastsi128_si256(
                _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data + at + part - 8)));
            const auto shuffle =
                _mm256_load_si256(reinterpret_cast<const __m256i*>(&shuffles[pattern]));
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(values + found),
                                read_group(_mm256_shuffle_epi8(window, shuffle)).value);
            found += static_cast<std::size_t>(_mm_popcnt_u32(pattern));
        }
        if (word_ends != 0) last_end = at + std::bit_width(word_ends) - 1;
        previous = block.digit;
    }
    *offset = last_end;
    return found;
}

TASKS_AVX2 __m256i load_before(const char* text, const std::uint32_t* ends) {
    const auto eight = [&](std::size_t lane) {
        long long bytes = 0;
        std::memcpy(&bytes, text + ends[lane] - sizeof bytes, sizeof bytes);
        return bytes;
    };
    return shuffle_lanes(_mm256_setr_epi64x(eight(0), eight(1), eight(2), eight(3)),
                         0x0001'0203'0405'0607);
}

TASKS_AVX2 __m256i times_1e8(__m256i words) {
    const auto factor = _mm256_set1_epi64x(100'000'000);
    const auto high = _mm256_mul_epu32(_mm256_srli_epi64(words, 32), factor);
    return _mm256_add_epi64(_mm256_mul_epu32(words, factor), _mm256_slli_epi64(high, 32));
}

/// Adds the digits before the last eight. False if a word has more than the contract allows.
TASKS_AVX2 bool add_leading_digits(const char* text, const std::uint32_t* ends, Group& low) {
    // Words that have ended already are given zero bytes, which hold no digit and no sign.
    const auto middle = read_group(load_before(text - 8, ends) & is_zero(low.others));
    auto leading = middle.value;
    low.minus |= middle.minus;
    if (bits_of(is_zero(middle.others)) != 0) {
        const auto high = read_group(load_before(text - 16, ends) & is_zero(middle.others));
        constexpr int spare_bytes = look_back - tasks::detail::most_plain_digits;
        if (bits_of(is_zero(_mm256_slli_epi64(high.others, 8 * (spare_bytes - 1)))) != 0) {
            return false;
        }
        leading = _mm256_add_epi64(leading, times_1e8(high.value));
        low.minus |= high.minus;
    }
    low.value = _mm256_add_epi64(low.value, times_1e8(leading));
    return true;
}

/// Returns how many words it converted: a multiple of four.
TASKS_AVX2 std::size_t convert_words(const char* text, const WordEnds& ends, std::size_t count,
                                     std::int64_t* values) {
    std::size_t done = 0;
    for (; done + lanes <= count; done += lanes) {
        prefetch(text + ends[count - 1], ends[done]);  // for the next pass
        Group group = read_group(load_before(text, &ends[done]));
        const bool longer = bits_of(is_zero(group.others)) != 0;
        if (longer && !add_leading_digits(text, &ends[done], group)) break;
        const auto negated = _mm256_sub_epi64(_mm256_setzero_si256(), group.value);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(values + done),
                            _mm256_blendv_epi8(negated, group.value, is_zero(group.minus)));
    }
    return done;
}

[[gnu::flatten]] TASKS_AVX2 std::size_t scan(tasks_bytes text, std::size_t* offset,
                                             std::int64_t* values, std::size_t count) {
    // After one word by itself, the offset is at a space, where looking back stops.
    std::size_t found = 0;
    do {
        if (found == count || scan_word_by_word(text, offset, values + found, 1) == 0) return found;
        ++found;
    } while (*offset < look_back);

    found += scan_short_words(text, offset, values + found, count - found);
    WordEnds ends;
    while (true) {
        const char* const start = text.data + *offset;
        const std::size_t wanted = std::min(count - found, most_words);
        const std::size_t listed = find_word_ends(start, text.size - *offset, wanted, ends);
        const std::size_t converted = convert_words(start, ends, listed, values + found);
        if (converted > 0) *offset += ends[converted - 1];
        found += converted;
        if (converted < most_words) break;
    }
    return found + scan_word_by_word(text, offset, values + found, count - found);
}

inline bool is_supported() {
#ifdef CPU_FEATURE_ACTIVE
    // glibc has asked the processor already. Asking again is slow in a virtual machine.
    return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(LZCNT) &&
           CPU_FEATURE_ACTIVE(POPCNT);
#else
    // Not every compiler can ask for LZCNT, but it is older than BMI2.
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#endif
}

}  // namespace host::scanning::avx2

#undef TASKS_AVX2

#endif

namespace host::scanning {

/// Null if this processor has no vector path.
inline Scanner vector_scanner() {
#ifdef __x86_64__
    if (avx2::is_supported()) return avx2::scan;
#endif
    return nullptr;
}

}  // namespace host::scanning
