// New inputs from known ones, by small changes to their counts, values and letters.
#pragma once

#include "base/random.hpp"
#include "generate/structure/edits.hpp"

namespace host::structure {

/// A change or two to the outline. `donor` is another valid input, from which values may come, and
/// `alphabet` has the letters that inputs are known to hold.
Outline varied(Outline outline, const Outline& donor, std::string_view alphabet, Random& random);

}  // namespace host::structure
