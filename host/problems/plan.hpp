#pragma once

#include "model/problem.hpp"

namespace host {

/// Gives a plugin's problem the cases and the groups of a package: its samples, then its plan, if
/// it has one. A planned case is named GROUP/GENERATOR-SIZE-SEED, and has yet to be made.
void use_plan(Problem& problem);

}  // namespace host
