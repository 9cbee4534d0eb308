// Random sequences of integers. Each item takes one draw, and the time is O(n log n) at most.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "tasks/detail/deck.hpp"

namespace tasks::gen {

/// Shrinks toward all `min`. The items' type is chosen as in `Random::integer`.
template <class Asked = void, class Min, class Max>
auto array(Random& random, std::int64_t count, Min min, Max max) {
    std::vector<detail::Chosen<Asked, Min, Max>> values(detail::checked_count(count, "values"));
    for (auto& value : values) value = random.integer<Asked>(min, max);
    return values;
}

/// The `count` integers from `first` up, in any order. Shrinks toward the rising one.
inline std::vector<int> permutation(Random& random, int count, int first = 1) {
    std::vector<int> values(detail::checked_count(count, "values"));
    std::iota(values.begin(), values.end(), first);
    random.shuffle(values);
    return values;
}

/// Different integers, in any order. Shrinks toward `min`, `min` + 1 and so on.
template <class Asked = void, class Min, class Max>
auto distinct(Random& random, std::int64_t count, Min min, Max max) {
    std::vector<detail::Chosen<Asked, Min, Max>> values;
    if (detail::checked_count(count, "values") == 0) return values;
    const auto range = detail::range_of<Asked>(min, max);
    detail::require(!detail::is_less(range.span, count - 1), "there are not ", count,
                    " distinct values from ", min, " to ", max);
    values.resize(count);
    detail::Deck deck(range.span, values.size());
    for (auto& value : values) value = range.at(deck.deal(random));
    return values;
}

/// `count` integers, none below `least`, that add up to `total`. Every such sequence is as likely.
/// Shrinks toward all `least` but the last.
template <detail::Integer T>
std::vector<T> partition(Random& random, T total, std::int64_t count,
                         std::type_identity_t<T> least = 1) {
    std::vector<T> parts;
    if (detail::checked_count(count, "parts") == 0 && total == 0) return parts;
    detail::Widest needed = 0;
    std::uint64_t places = 0;
    detail::require(count > 0 && !__builtin_mul_overflow(count, least, &needed) &&
                        !detail::is_less(total, needed),
                    count, " parts of at least ", least, " cannot add up to ", total);
    T largest = 0;
    detail::require(!__builtin_sub_overflow(total, needed - least, &largest) &&
                        !__builtin_sub_overflow(total, needed - (count - 1), &places),
                    "the type of the total, ", total, ", cannot hold every part");

    // The spare units stand in a row with count - 1 dividers among them.
    auto dividers = distinct(random, count - 1, 0U, places - 1);
    std::ranges::sort(dividers);
    dividers.push_back(places);
    std::uint64_t start = 0;
    for (const std::uint64_t divider : dividers) {
        parts.push_back(static_cast<T>(static_cast<std::uint64_t>(least) + divider - start));
        start = divider + 1;
    }
    return parts;
}

}  // namespace tasks::gen
