#include "plugin/scan.hpp"

#include "base/text.hpp"

namespace host {

std::size_t scan_portably(tasks_bytes text, std::size_t* offset, std::int64_t* values,
                          std::size_t count) {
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

}  // namespace host
