// The steps that shrink a case through its generator's draws. An item is a number, an edge, a
// vertex, a row or a test case. A step that returns true has found a simpler case.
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

/// Lowers the count, and deletes the draws of as many items.
bool delete_items(Attempts& attempts, Count count);

/// Lowers the count, and draws the items afresh, that many times in all.
bool redraw_items(Attempts& attempts, Count count, std::size_t tries, std::uint64_t seed);

/// Deletes the draws that a retry loop threw away, since they hide where each item's draws start.
void delete_wasted_draws(Attempts& attempts);

/// Lowers all the draws of a range at once, keeping their order or their differences, and then
/// each set of equal draws.
bool lower_related_values(Attempts& attempts);

bool lower_each_value(Attempts& attempts);

/// The lowest draw of a range around zero is a long negative number. This moves such draws to the
/// middle, for the goal of a shorter text.
void shorten_negative_numbers(Attempts& attempts);

}  // namespace host
