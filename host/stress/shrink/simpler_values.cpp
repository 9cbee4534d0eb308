// Shrinking a case by changing its draws, and not their number.
#include <algorithm>
#include <map>
#include <set>

#include "stress/shrink/steps.hpp"

namespace host {
namespace {

using Places = std::vector<std::size_t>;

/// The places of the draws that share each key, for the keys that several share.
std::vector<Places> places_by(const Draws& keys) {
    std::map<std::uint64_t, Places> by_key;
    for (std::size_t at = 0; at < keys.size(); ++at) by_key[keys[at]].push_back(at);
    std::vector<Places> shared;
    for (auto& [key, places] : by_key) {
        if (places.size() > 1) shared.push_back(std::move(places));
    }
    return shared;
}

/// An earlier step may have left fewer draws.
bool are_present(const Attempts& attempts, const Places& places) {
    return places.back() < attempts.values().size();
}

template <class Change>
Candidate changed(const Attempts& attempts, const Places& places, Change change) {
    Candidate candidate = attempts.current();
    for (const std::size_t at : places) {
        candidate.script.value()[at] = change(attempts.values()[at]);
    }
    return candidate;
}

std::set<std::uint64_t> values_at(const Attempts& attempts, const Places& places) {
    std::set<std::uint64_t> values;
    for (const std::size_t at : places) values.insert(attempts.values()[at]);
    return values;
}

/// A large value only has to come near its least, since its last digits tell a reader nothing.
std::vector<std::uint64_t> values_below(std::uint64_t value, std::uint64_t max) {
    std::set<std::uint64_t> lower{0, 1, value / 2};
    if (value > 1000) lower.insert({2, max / 2, max / 2 + 1, value / 1000});
    for (std::uint64_t step = value / 4; value <= 1000 && step > 0; step /= 2) {
        lower.insert(value - step);
    }
    if (value <= 1000) lower.insert(value - 1);
    return {lower.begin(), lower.lower_bound(value)};
}

/// The draws are equal, and stay so.
bool lower_together(Attempts& attempts, const Places& places) {
    bool is_simpler = false;
    while (are_present(attempts, places)) {
        const auto lower = values_below(attempts.values()[places[0]], attempts.maxima()[places[0]]);
        const auto candidate_at = [&](std::size_t i) {
            return changed(attempts, places, [&](std::uint64_t) { return lower[i]; });
        };
        if (!attempts.adopt_first(lower.size(), candidate_at)) break;
        is_simpler = true;
    }
    return is_simpler;
}

bool lower_range(Attempts& attempts, const Places& places) {
    if (!are_present(attempts, places)) return false;
    const auto values = values_at(attempts, places);
    if (*values.rbegin() == 0) return false;
    const std::vector sorted(values.begin(), values.end());
    const auto rank = [&](std::uint64_t value) {
        return static_cast<std::uint64_t>(std::ranges::lower_bound(sorted, value) - sorted.begin());
    };
    return attempts
        .adopt_first(
            {changed(attempts, places, [](std::uint64_t) { return std::uint64_t{0}; }),
             changed(attempts, places, rank),
             changed(attempts, places, [&](std::uint64_t value) { return value - sorted[0]; })})
        .has_value();
}

}  // namespace

bool lower_related_values(Attempts& attempts) {
    constexpr std::size_t most_sets = 32;
    bool is_simpler = false;
    auto ranges = places_by(attempts.maxima());
    ranges.resize(std::min(ranges.size(), most_sets));
    for (const Places& places : ranges) is_simpler |= lower_range(attempts, places);
    const auto equals = places_by(attempts.values());
    if (equals.size() > most_sets) return is_simpler;
    for (const Places& places : equals) is_simpler |= lower_together(attempts, places);
    return is_simpler;
}

bool lower_each_value(Attempts& attempts) {
    bool is_simpler = false;
    // Last to first, because late draws are often bounded by early ones.
    for (std::size_t at = attempts.values().size(); at-- > 0;) {
        is_simpler |= lower_together(attempts, {at});
    }
    return is_simpler;
}

void shorten_negative_numbers(Attempts& attempts) {
    const auto has_long_negative = [&] {
        const std::string& input = attempts.best().generated.input;
        for (auto at = input.find('-'); at != std::string::npos; at = input.find('-', at + 1)) {
            if (input.find_first_not_of("0123456789", at + 1) > at + 2) return true;
        }
        return false;
    };
    const auto move_to_middle = [&](const Places& places) {
        if (!has_long_negative() || !are_present(attempts, places)) return;
        const std::uint64_t middle = attempts.maxima()[places[0]] / 2;
        const auto values = values_at(attempts, places);
        if (middle < 10 || *values.rbegin() >= middle) return;
        const auto up_by = [&](std::uint64_t step) {
            return changed(attempts, places, [&](std::uint64_t value) { return value + step; });
        };
        attempts.adopt_first(
            {up_by(middle - *values.begin()), up_by(middle - *values.rbegin() - 1)});
    };
    std::ranges::for_each(places_by(attempts.maxima()), move_to_middle);
    for (std::size_t at = 0; at < attempts.values().size(); ++at) move_to_middle({at});
}

}  // namespace host
