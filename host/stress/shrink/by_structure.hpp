// Makes a failing input smaller by editing its text, and keeps only what the validator accepts.
#pragma once

#include "stress/shrink/shrink.hpp"

namespace host {

/// As `shrink` does. The problem needs a validator and, for a wrong answer, a reference.
Shrunk shrink_by_structure(const RunnerPool& pool, const StressCase& failure, double seconds,
                           const Attempts::Tick& tick);

}  // namespace host
