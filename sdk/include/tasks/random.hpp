// Seeded randomness for generators.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "tasks/abi.h"
#include "tasks/text.hpp"

namespace tasks {
namespace detail {

constexpr std::string_view lower_case = "abcdefghijklmnopqrstuvwxyz";

/// The integers from `first` to `first + span`.
template <class T>
struct Range {
    T first;
    std::uint64_t span;

    [[nodiscard]] T at(std::uint64_t offset) const {
        const std::uint64_t wrapped = static_cast<std::uint64_t>(first) + offset;
        return static_cast<T>(wrapped);
    }
};

template <class Asked, class Min, class Max>
auto range_of(Min min, Max max) {
    using T = Chosen<Asked, Min, Max>;
    static_assert(sizeof(T) <= sizeof(std::uint64_t), "tasks: a draw has at most 64 bits");
    const auto low = low_bound<Asked, T>(as_bound(min));
    const auto high = as_bound(max);
    if (is_less(high, low)) {
        throw std::invalid_argument(text("no integer is from ", low, " to ", high));
    }
    if (!fits<T>(low) || !fits<T>(high)) {
        throw std::invalid_argument(text("a draw's type cannot hold ", low, " to ", high));
    }
    return Range<T>{static_cast<T>(low),
                    static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low)};
}

}  // namespace detail

/// Draws from the host, so that a seed means the same everywhere and a failing input can shrink.
/// Shrinking moves each result toward the low bound, the first item, or `false`.
///
/// C++ leaves the order of a call's arguments open: give each draw a statement of its own.
class Random {
public:
    explicit Random(const tasks_call& call) : call_(&call) {}

    /// From `min` to `max` inclusive.
    template <class Asked = void, class Min, class Max>
    auto integer(Min min, Max max) {
        const auto range = detail::range_of<Asked>(min, max);
        return range.at(call_->draw(call_, range.span));
    }

    /// From `min` up to `max`.
    double real(double min, double max) {
        constexpr std::uint64_t steps = std::uint64_t{1} << 53;
        return min + (max - min) * (static_cast<double>(index(steps)) / steps);
    }

    bool one_in(std::size_t n) { return index(n) == n - 1; }

    template <class Items>
    auto pick(const Items& items) {
        return items[index(std::size(items))];
    }

    template <class Items>
    void shuffle(Items& items) {
        const std::size_t count = std::size(items);
        for (std::size_t i = 0; i + 1 < count; ++i) {
            using std::swap;
            swap(items[i], items[i + index(count - i)]);
        }
    }

    std::string word(std::size_t length, std::string_view alphabet = detail::lower_case) {
        std::string letters(length, ' ');
        for (char& letter : letters) letter = pick(alphabet);
        return letters;
    }

private:
    std::size_t index(std::size_t count) {
        if (count == 0) throw std::invalid_argument("there is nothing to pick from");
        return call_->draw(call_, count - 1);
    }

    const tasks_call* call_;
};

}  // namespace tasks
