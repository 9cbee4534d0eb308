#include "stress/shrink/wasted_draws.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace host {
namespace {

/// If each word of the input has one draw, bar perhaps the size, none was wasted.
bool may_have_waste(const Attempts& attempts) {
    const auto words = std::ranges::count_if(attempts.best().generated.input, is_space);
    return std::ssize(attempts.values()) != words && std::ssize(attempts.values()) != words - 1;
}

bool try_without(Attempts& attempts, std::size_t start, std::size_t length) {
    Candidate candidate = attempts.current();
    const auto from = candidate.script.value().begin() + static_cast<std::ptrdiff_t>(start);
    candidate.script->erase(from, from + static_cast<std::ptrdiff_t>(length));
    const auto generated = attempts.generate(candidate);
    return generated && generated->input == attempts.best().generated.input &&
           attempts.adopt_first({candidate});
}

/// How many draws from `start` on are followed by a copy of themselves, `period` later.
std::size_t repeated_length(const DrawRecord& record, std::size_t start, std::size_t period) {
    const auto& [values, maxima] = record;
    std::size_t at = start;
    while (at + period < values.size() && values[at] == values[at + period] &&
           maxima[at] == maxima[at + period]) {
        ++at;
    }
    return (at - start) / period * period;
}

/// Leaning draws can make a loop spin.
void delete_spins(Attempts& attempts) {
    constexpr std::size_t longest_period = 4;
    constexpr std::size_t shortest_spin = 16;
    for (std::size_t start = 0; start < attempts.values().size(); ++start) {
        for (std::size_t period = 1; period <= longest_period; ++period) {
            const std::size_t length =
                repeated_length(attempts.best().generated.draws, start, period);
            if (length < shortest_spin) continue;
            if (!try_without(attempts, start, length)) start += length;
            break;
        }
    }
}

/// What a loop rejects is mostly a value or a pair that it has had already, or a pair of equals.
bool looks_rejected(const DrawRecord& record, std::size_t start, std::size_t length) {
    const auto& [values, maxima] = record;
    const std::size_t last = start + length - 1;
    if (last >= values.size() || maxima[start] != maxima[last] || maxima[start] == 0) return false;
    if (length == 2 && values[start] == values[last]) return true;
    for (std::size_t at = start; at-- > 0;) {
        if (length == 1 && maxima[at] != maxima[start]) return false;
        if (maxima[at] == maxima[start] && std::minmax(values[at], values[at + length - 1]) ==
                                               std::minmax(values[start], values[last])) {
            return true;
        }
    }
    return false;
}

}  // namespace

void delete_wasted_draws(Attempts& attempts) {
    constexpr std::size_t few_draws = 150;
    if (may_have_waste(attempts)) delete_spins(attempts);
    if (attempts.values().size() > few_draws) return;
    for (std::size_t start = attempts.values().size(); start-- > 0 && may_have_waste(attempts);) {
        for (const std::size_t length : {1U, 2U}) {
            if (looks_rejected(attempts.best().generated.draws, start, length) &&
                try_without(attempts, start, length)) {
                break;
            }
        }
    }
}

}  // namespace host
