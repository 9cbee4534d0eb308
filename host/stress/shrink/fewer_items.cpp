// Shrinking a case by deleting draws: those of whole items, and those that were wasted.
#include <algorithm>
#include <map>

#include "base/random.hpp"
#include "base/text/text.hpp"
#include "stress/shrink/item_cuts.hpp"
#include "stress/shrink/steps.hpp"

namespace host {
namespace {

/// Tries the cuts from the last to the first, starting at the one that `resume` says.
bool drop_items(Attempts& attempts, Count count, std::uint64_t items, std::size_t& resume) {
    const Candidate lowered = count.lowered(attempts, items);
    const auto shorter = attempts.generate(lowered);
    if (!shorter) return false;
    auto scripts = cut_items({lowered.script.value(), attempts.maxima()}, count.first_item_draw(),
                             shorter->draws.maxima, items);
    scripts.insert(scripts.begin(), *lowered.script);
    const auto adopted = attempts.adopt_first(scripts.size(), [&](std::size_t i) {
        return Candidate{lowered.size, scripts[(resume + i) % scripts.size()]};
    });
    if (adopted) resume = (resume + *adopted) % scripts.size();
    return adopted.has_value();
}

/// No draw was wasted if there is one for each word of the input, except perhaps the size.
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

/// Draws that favour edge values can make a retry loop draw the same values many times over.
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

std::uint64_t Count::room(const Attempts& attempts) const {
    if (!draw) return attempts.best().origin.value().size - attempts.generator().sizes.min;
    return *draw < attempts.values().size() ? attempts.values()[*draw] : 0;
}

Candidate Count::lowered(const Attempts& attempts, std::uint64_t by) const {
    Candidate candidate = attempts.current();
    (draw ? candidate.script.value()[*draw] : candidate.size) -= by;
    return candidate;
}

std::vector<Count> find_counts(Attempts& attempts) {
    constexpr std::size_t most_tried = 8;
    constexpr std::size_t header = 2;
    const Draws& maxima = attempts.maxima();
    std::map<std::uint64_t, std::size_t> uses;
    for (const std::uint64_t max : maxima) ++uses[max];
    // A count is less than the number of draws, and unlike its neighbours. Rare ranges come first.
    std::vector<std::size_t> suspects;
    for (std::size_t at = 0; at < maxima.size(); ++at) {
        const std::uint64_t value = attempts.values()[at];
        const bool stands_out = at <= header || maxima[at] != maxima[at - 1];
        if (value > 0 &&
            (at == 0 || (stands_out && value <= std::max<std::size_t>(maxima.size(), 1000)))) {
            suspects.push_back(at);
        }
    }
    std::ranges::stable_sort(suspects, {},
                             [&](std::size_t at) { return at <= header ? 0 : uses[maxima[at]]; });
    suspects.resize(std::min(suspects.size(), most_tried));
    std::ranges::sort(suspects);

    std::vector<Count> counts;
    if (Count().room(attempts) > 0) counts.emplace_back();
    for (const std::size_t at : suspects) {
        const auto changed = attempts.generate(Count{at}.lowered(attempts, 1));
        if (changed && changed->draws.maxima != maxima) counts.push_back({at});
    }
    return counts;
}

bool delete_items(Attempts& attempts, Count count) {
    bool is_simpler = false;
    for (std::uint64_t items = (count.room(attempts) + 1) / 2; items > 0; items /= 2) {
        std::size_t resume = 0;
        while (items <= count.room(attempts) && drop_items(attempts, count, items, resume)) {
            is_simpler = true;
        }
    }
    return is_simpler;
}

bool redraw_items(Attempts& attempts, Count count, std::size_t tries, std::uint64_t seed) {
    constexpr std::uint64_t most_items = 200;  // a failure that needs more is seldom hit by chance
    const std::uint64_t room = count.room(attempts);
    if (room == 0) return false;
    std::vector<std::uint64_t> kept;
    for (std::uint64_t items = 0; items < std::min(room, most_items); items += 1 + items / 2) {
        kept.push_back(items);
    }
    const auto candidate_at = [&](std::size_t i) {
        Candidate candidate = count.lowered(attempts, room - kept[i * kept.size() / tries]);
        candidate.script.value().resize(count.first_item_draw());
        candidate.seed = typable_seed(Random(seed * tries + i).next());
        return candidate;
    };
    return attempts.adopt_first(tries, candidate_at).has_value();
}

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
