#pragma once

#include "stress/shrink/attempts.hpp"

namespace host {

/// Deletes the draws that a retry loop threw away. Among them, an item's own cannot be told apart.
void delete_wasted_draws(Attempts& attempts);

}  // namespace host
