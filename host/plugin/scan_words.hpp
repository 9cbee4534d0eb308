// The bulk integer reader behind tasks_call::scan_integers, where its contract is written. The host
// and exported programs both use it.
#pragma once

#include <cstddef>
#include <cstdint>

#include <tasks/abi.h>
#include <tasks/detail/plain_numbers.hpp>

namespace host::scanning {

using Scanner = decltype(tasks_call::scan_integers);

inline constexpr std::size_t block_bytes = 64;

// It is kept out of line, or the vector path would hold two more copies of it.
[[gnu::noinline]] inline std::size_t scan_word_by_word(tasks_bytes text, std::size_t* offset,
                                                       std::int64_t* values, std::size_t count) {
    const char* const end = text.data + text.size;
    const char* next = text.data + *offset;
    std::size_t found = 0;
    for (; found < count; ++found) {
        const char* const after = tasks::detail::read_plain_integer(
            tasks::detail::skip_spaces(next, end), end, values[found]);
        if (!after) break;
        next = after;
    }
    *offset = static_cast<std::size_t>(next - text.data);
    return found;
}

/// Takes one bit for each byte of a block.
template <int Count>
constexpr bool has_in_a_row(std::uint64_t bits) {
    static_assert(Count >= 4 && Count <= 8);
    bits &= bits >> 1;
    bits &= bits >> 2;
    return (bits & bits >> (Count - 4)) != 0;
}

/// Converts the whole words of a block, none of which is longer than `Word`. Returns their end.
template <class Word>
std::int64_t* convert_short_words(const char* block, std::uint64_t digits, std::int64_t* values) {
    using namespace tasks::detail;
    std::uint64_t starts = digits & ~(digits << 1);
    for (std::uint64_t ends = ~digits & digits << 1; ends != 0; ends &= ends - 1) {
        const auto start = static_cast<unsigned>(__builtin_ctzll(starts));
        const auto end = static_cast<unsigned>(__builtin_ctzll(ends));
        const auto word =
            static_cast<Word>(low_byte_first(load<std::uint64_t>(block + start)) ^ eight_zeros);
        *values++ = static_cast<std::int64_t>(
            join_digits<Word>(word << (8 * (start - end) % unsigned{8 * sizeof(Word)})));
        starts &= starts - 1;
    }
    return values;
}

/// While words are short and have no sign, it finds all those of a block at once. Then no word has
/// to wait for the length of the one before it.
inline std::size_t scan_portably(tasks_bytes text, std::size_t* offset, std::int64_t* values,
                                 std::size_t count) {
    using namespace tasks::detail;
    std::size_t found = 0;
    while (found + block_bytes / 2 <= count && *offset + block_bytes + 8 <= text.size) {
        const char* const block = text.data + *offset;
        std::uint64_t digits = 0;
        Chunk strays{};
#pragma GCC unroll 4
        for (std::size_t part = 0; part < block_bytes; part += sizeof(Chunk)) {
            const auto bytes = load<Chunk>(block + part);
            const Chunk flags = in_range(bytes, '0', '9');
            digits |= std::uint64_t{bits_of(flags)} << part;
            strays |= ~(flags | spaces_in(bytes));
        }
        const std::uint64_t ends = ~digits & digits << 1;
        if (ends == 0 || bits_of(strays) != 0 || has_in_a_row<8>(digits)) break;
        *offset += static_cast<std::size_t>(std::bit_width(ends)) - 1;
        const std::int64_t* const next =
            has_in_a_row<5>(digits)
                ? convert_short_words<std::uint64_t>(block, digits, values + found)
                : convert_short_words<std::uint32_t>(block, digits, values + found);
        found = static_cast<std::size_t>(next - values);
    }
    return found + scan_word_by_word(text, offset, values + found, count - found);
}

}  // namespace host::scanning
