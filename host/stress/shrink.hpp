// Makes a failing input smaller by asking its generator for simpler ones, so that it stays valid.
#pragma once

#include <functional>

#include "stress/runner.hpp"

namespace host {

/// Returns the simplest case found that has the verdict of `failure`. It stops early after
/// `seconds`, or at Ctrl-C. `tick` gets the fraction of the time that is used, and the best so far.
StressCase shrink(const StressRunner& runner, const StressCase& failure, double seconds,
                  const std::function<void(double, const StressCase&)>& tick);

}  // namespace host
