// Looking where the answer steps from one value to the next, since rounding goes wrong there.
#pragma once

#include "stress/runner.hpp"

namespace host {

/// Lowers the largest number of an input that passed, until it is just beside a change of the
/// answer. Returns the first failure on the way, if there is one.
std::optional<StressCase> try_nearest_step(const StressRunner& runner, const StressCase& passed);

}  // namespace host
