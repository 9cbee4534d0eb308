#pragma once

#include "base/terminal.hpp"
#include "stress/runner.hpp"

namespace host {

/// The verdict, the input, both answers, and the problem's picture if it has one.
std::string describe_failure(StressRunner& runner, const StressCase& stress_case,
                             const Palette& paint);

}  // namespace host
