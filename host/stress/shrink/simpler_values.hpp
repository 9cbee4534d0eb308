// Shrinking a case by changing its draws, and not their number. Each function returns whether it
// found a simpler case.
#pragma once

#include "stress/shrink/attempts.hpp"

namespace host {

/// Lowers all the draws of a range at once, keeping their order or their differences, and then
/// each set of equal draws.
bool lower_related_values(Attempts& attempts);

bool lower_each_value(Attempts& attempts);

/// The lowest draw of a range around zero is a long negative number. This moves such draws to the
/// middle, for the goal of a shorter text.
void shorten_negative_numbers(Attempts& attempts);

}  // namespace host
