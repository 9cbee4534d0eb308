// Leaning: making a generator's random numbers favour edge values, at which bugs are common.
//
// A draw is a number from 0 to some maximum, which is its range. The draws of one range are mostly
// of one kind, such as an array's items, so each range gets a style of its own.
#pragma once

#include <cstdint>
#include <vector>

#include "model/schedule.hpp"

namespace host {

/// generate/draws.py has the same, in this order.
enum class Anchor : std::uint8_t {
    anywhere,
    low,
    high,
    middle,    ///< which is zero, if the generator's bounds are symmetric
    previous,  ///< of the same range
    recent,    ///< one of the last few, of any range
};

/// A draw is one of the anchors plus an offset, moved into its range.
struct DrawStyle {
    std::vector<Anchor> anchors;
    std::int64_t least_offset = 0;
    std::int64_t most_offset = 0;
};

struct Leaning {
    std::vector<DrawStyle>
        styles;  ///< for the ranges in the order that they come; later ones share the last
    std::uint64_t reach = 0;  ///< the draws after this many are uniform, which ends any retry loop

    /// A first draw up to this may be the number of items, and the reach grows to cover those.
    static constexpr std::uint64_t most_items = 300'000;
    static constexpr std::uint64_t draws_for_each = 4;
};

/// With no reach, unless the call leans.
Leaning choose_leaning(const GeneratorCall& call);

}  // namespace host
