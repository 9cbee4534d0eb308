// Shrinking a case by deleting whole items: numbers, edges, vertices, rows, test cases.
#pragma once

#include "stress/shrink/attempts.hpp"

namespace host {

/// What says how many items there are: the generator's size, or else one of its draws.
struct Count {
    std::optional<std::size_t> draw;

    /// How far it can be lowered.
    [[nodiscard]] std::uint64_t room(const Attempts& attempts) const;
    [[nodiscard]] Candidate lowered(const Attempts& attempts, std::uint64_t by) const;
    /// The first draw that can depend on it.
    [[nodiscard]] std::size_t first_item_draw() const { return draw ? *draw + 1 : 0; }
};

/// The size, and the draws whose change makes the generator draw less, or from other ranges;
/// in that order.
std::vector<Count> find_counts(Attempts& attempts);

// Each returns whether it found a simpler case.

/// Lowers the count, and deletes the draws of as many items.
bool delete_items(Attempts& attempts, Count count);

/// Lowers the count, and draws the items afresh, that many times in all.
bool redraw_items(Attempts& attempts, Count count, std::size_t tries, std::uint64_t seed);

}  // namespace host
