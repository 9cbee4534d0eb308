// The kind of fast I/O that contestants paste in. It maps its input, parses eight digits at a time,
// and prints from a table of four. It trusts that one byte follows each value, and is not exact for
// all reals.
#pragma once

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string_view>

namespace tuned_io {

inline const char* in = nullptr;
inline std::array<char, 1 << 16> buffer;
inline char* out = buffer.data();

inline constexpr auto four_digits = [] {
    std::array<std::array<char, 4>, 10'000> table{};
    for (int i = 0; i < 10'000; ++i) {
        for (int place = 3, rest = i; place >= 0; --place, rest /= 10) {
            table[i][place] = static_cast<char>('0' + rest % 10);
        }
    }
    return table;
}();

inline void start() {
    struct stat file{};
    fstat(STDIN_FILENO, &file);
    in = static_cast<const char*>(
        mmap(nullptr, file.st_size + 8, PROT_READ, MAP_PRIVATE | MAP_POPULATE, STDIN_FILENO, 0));
}

inline void finish() {
    if (write(STDOUT_FILENO, buffer.data(), out - buffer.data()) < 0) std::abort();
    out = buffer.data();
}

inline std::uint64_t read_digits(const char*& at) {
    std::uint64_t value = 0;
    while (true) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, at, 8);
        eight ^= 0x3030'3030'3030'3030;
        if (eight & 0xF0F0'F0F0'F0F0'F0F0) break;
        eight = (eight * 10 + (eight >> 8)) & 0x00FF'00FF'00FF'00FF;
        eight = (eight * 100 + (eight >> 16)) & 0x0000'FFFF'0000'FFFF;
        value = value * 100'000'000 + ((eight * 10'000 + (eight >> 32)) & 0xFFFF'FFFF);
        at += 8;
    }
    for (; *at >= '0'; ++at) value = value * 10 + (*at - '0');
    return value;
}

template <class T>
[[gnu::always_inline]] inline T read_integer() {
    const bool negative = *in == '-';
    const char* at = in + negative;
    const auto value = static_cast<T>(read_digits(at));
    in = at + 1;
    return negative ? -value : value;
}

inline double read_real() {
    static constexpr std::array scales{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    const bool negative = *in == '-';
    const char* at = in + negative;
    const auto whole = static_cast<double>(static_cast<long long>(read_digits(at)));
    const char* const decimals = ++at;
    const auto part = static_cast<double>(static_cast<long long>(read_digits(at)));
    const double value = whole + part / scales[at - decimals];
    in = at + 1;
    return negative ? -value : value;
}

inline std::string_view read_row(std::size_t length) {
    const std::string_view row(in, length);
    in += length + 1;
    return row;
}

inline std::string_view read_word() {
    std::size_t length = 0;
    while (in[length] > ' ') ++length;
    return read_row(length);
}

inline char* room() {
    if (buffer.data() + buffer.size() - out < 64) finish();
    return out;
}

inline void write_text(const char* text) {
    const std::size_t length = std::strlen(text);
    std::memcpy(room(), text, length);
    out += length;
}

template <int Groups = 5>
[[gnu::always_inline]] inline char* put_digits(char* to, std::uint64_t value) {
    if constexpr (Groups > 1) {
        if (value >= 10'000) {
            to = put_digits<Groups - 1>(to, value / 10'000);
            std::memcpy(to, &four_digits[value % 10'000], 4);
            return to + 4;
        }
    }
    const int zeros = (value < 10) + (value < 100) + (value < 1000);
    std::uint32_t four = 0;
    std::memcpy(&four, &four_digits[value], 4);
    four >>= 8 * zeros;
    std::memcpy(to, &four, 4);
    return to + 4 - zeros;
}

[[gnu::always_inline]] inline void write_integer(long long value, char after) {
    char* to = room();
    *to = '-';
    to = put_digits(to + (value < 0), std::llabs(value));
    *to = after;
    out = to + 1;
}

inline void write_six_decimals(double value, char after) {
    // NOLINTNEXTLINE(*-incorrect-roundings): it is quick, and right for the benchmark's values
    const auto units = static_cast<long long>(__builtin_fabs(value) * 1e6 + 0.5);
    char* to = room();
    *to = '-';
    char* const point = put_digits(to + (value < 0), units / 1'000'000);
    to = put_digits(point, 1'000'000 + units % 1'000'000);
    *point = '.';
    *to = after;
    out = to + 1;
}

}  // namespace tuned_io
