// The bulk integer reader behind tasks_call::scan_integers, where its contract is written. The host
// and exported programs both use it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tasks/abi.h"

namespace tasks::standalone {

using Scanner = decltype(tasks_call::scan_integers);

inline constexpr std::size_t most_scanned_digits = 18;

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// It is kept out of line, or the vector path would hold two more copies of it.
[[gnu::noinline]] inline std::size_t scan_portably(tasks_bytes text, std::size_t* offset,
                                                   std::int64_t* values, std::size_t count) {
    const char* const end = text.data + text.size;
    const char* next = text.data + *offset;
    std::size_t found = 0;
    for (; found < count; ++found) {
        const char* at = next;
        while (at < end && is_space(*at)) ++at;
        const bool negative = at < end && *at == '-';
        if (negative) ++at;
        const char* const first_digit = at;
        std::uint64_t magnitude = 0;
        for (; at < end && *at >= '0' && *at <= '9'; ++at) {
            magnitude = magnitude * 10 + static_cast<unsigned>(*at - '0');
        }
        const auto digits = static_cast<std::size_t>(at - first_digit);
        if (digits == 0 || digits > most_scanned_digits || (at < end && !is_space(*at))) break;
        values[found] = static_cast<std::int64_t>(negative ? -magnitude : magnitude);
        next = at;
    }
    *offset = static_cast<std::size_t>(next - text.data);
    return found;
}

}  // namespace tasks::standalone
