// What the generator helpers share.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <unordered_map>

#include "tasks/random.hpp"

namespace tasks::detail {

/// Throws, with the parts as its message, if a request cannot be met.
template <class... Parts>
void require(bool possible, const Parts&... why_not) {
    if (!possible) throw std::invalid_argument(text(why_not...));
}

inline std::size_t checked_count(std::int64_t count, const char* things) {
    require(count >= 0, "cannot make ", count, " ", things);
    return static_cast<std::size_t>(count);
}

/// Deals the numbers from 0 to `last` in a random order, with one draw each. It is a shuffle that
/// stores only what has moved, so it costs the same however many are left.
class Deck {
public:
    Deck(std::uint64_t last, std::size_t deals) : last_(last) { moved_.reserve(deals); }

    std::uint64_t deal(Random& random) {
        const std::uint64_t place = random.integer(top_, last_);
        const std::uint64_t dealt = at(place);
        moved_[place] = at(top_);
        moved_.erase(top_++);
        return dealt;
    }

private:
    [[nodiscard]] std::uint64_t at(std::uint64_t place) const {
        const auto found = moved_.find(place);
        return found == moved_.end() ? place : found->second;
    }

    std::uint64_t top_ = 0;
    std::uint64_t last_;
    std::unordered_map<std::uint64_t, std::uint64_t> moved_;
};

}  // namespace tasks::detail
