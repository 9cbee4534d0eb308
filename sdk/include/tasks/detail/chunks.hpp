// Text, eight or sixteen bytes at a time, on any processor. Nothing past its end is ever read.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "tasks/detail/spacing.hpp"

namespace tasks::detail {

/// An operator works on each byte, and a comparison gives 0xFF where it holds.
using Chunk [[gnu::vector_size(16)]] = unsigned char;

inline constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;

/// To or from the order in which the first byte is the lowest.
constexpr std::uint64_t low_byte_first(std::uint64_t bytes) {
    return std::endian::native == std::endian::little ? bytes : __builtin_bswap64(bytes);
}

template <class Bytes>
[[gnu::noinline, gnu::pure]] Bytes load_last(const char* at, const char* end) {
    Bytes bytes;
    std::memset(&bytes, ' ', sizeof bytes);
    if (at < end) std::memcpy(&bytes, at, static_cast<std::size_t>(end - at));
    return bytes;
}

template <class Bytes>
Bytes load(const char* at) {
    Bytes bytes;
    std::memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/// Spaces stand in for what is past the `end`.
template <class Bytes>
Bytes load(const char* at, const char* end) {
    if (end - at < std::ptrdiff_t{sizeof(Bytes)}) [[unlikely]] {
        return load_last<Bytes>(at, end);
    }
    return load<Bytes>(at);
}

/// Writes the lowest byte first, and returns `to`.
inline char* store(char* to, std::uint64_t bytes) {
    bytes = low_byte_first(bytes);
    return static_cast<char*>(std::memcpy(to, &bytes, sizeof bytes));
}

inline Chunk repeated(char byte) { return Chunk{} + static_cast<unsigned char>(byte); }

/// The bytes from `first` to `first + span`.
struct ByteRun {
    Chunk first;
    Chunk span;

    [[nodiscard]] Chunk among(Chunk bytes) const {
        return reinterpret_cast<Chunk>(bytes - first <= span);
    }
};

inline Chunk in_range(Chunk bytes, char first, char last) {
    return ByteRun{repeated(first), repeated(last) - repeated(first)}.among(bytes);
}

inline Chunk spaces_in(Chunk bytes) {
    return in_range(bytes, '\t', '\r') | reinterpret_cast<Chunk>(bytes == ' ');
}

/// One bit for each byte of a comparison's result.
inline unsigned gather_bits(Chunk flags) {
    using Halves [[gnu::vector_size(16)]] = std::uint64_t;
    const auto halves = reinterpret_cast<Halves>(flags);
    const auto gather = [](std::uint64_t half) {
        return (low_byte_first(half) & 0x8040'2010'0804'0201) * each_byte >> 56;
    };
    return static_cast<unsigned>(gather(halves[0]) | gather(halves[1]) << 8);
}

/// The same, in one instruction if there is one.
inline unsigned bits_of(Chunk flags) {
#ifdef __SSE2__
    using Chars [[gnu::vector_size(16)]] = char;
    return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<Chars>(flags)));
#else
    return gather_bits(flags);
#endif
}

/// The first white space, or the end.
[[gnu::always_inline]] inline const char* skip_word(const char* at, const char* end) {
    for (;; at += sizeof(Chunk)) {
        const unsigned spaces = bits_of(spaces_in(load<Chunk>(at, end)));
        if (spaces != 0) return at + std::countr_zero(spaces);
    }
}

/// The characters that a word may hold, as runs of neighbours such as a to z.
class Alphabet {
public:
    /// This is quick if they are the same as last time.
    void assign(std::string_view letters) {
        if (letters != letters_) find_runs(letters);
    }

    /// The first byte that is white space or is not in the alphabet, or the end.
    [[nodiscard]] const char* skip(const char* at, const char* end) const {
        // Two chunks cover most words, so that the loop's end is seldom mispredicted.
        for (;; at += 2 * sizeof(Chunk)) {
            const auto first = load<Chunk>(at, end);
            const auto second = load<Chunk>(end - at > 16 ? at + 16 : end, end);
            Chunk in_first{};
            Chunk in_second{};
            for (const ByteRun& run : runs_) {
                in_first |= run.among(first);
                in_second |= run.among(second);
            }
            const unsigned others = ~(bits_of(in_first) | bits_of(in_second) << sizeof(Chunk));
            if (others != 0) return at + std::countr_zero(others);
        }
    }

private:
    [[gnu::noinline]] void find_runs(std::string_view letters) {
        letters_ = letters;
        runs_.clear();
        int next_in_run = -1;
        for (const char letter : letters) {
            if (is_space(letter)) continue;
            const int code = static_cast<unsigned char>(letter);
            if (code == next_in_run) {
                runs_.back().span += 1;
            } else {
                runs_.push_back(ByteRun{repeated(letter), Chunk{}});
            }
            next_in_run = code + 1;
        }
    }

    std::string letters_;
    std::vector<ByteRun> runs_;
};

}  // namespace tasks::detail
