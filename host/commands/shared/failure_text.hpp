// What `stress` says of a failure that it found.
#pragma once

#include "base/system/terminal.hpp"
#include "stress/shrink/shrink.hpp"
#include "stress/witnesses.hpp"

namespace host {

/// The verdict, the input and both answers, and the problem's picture of the input if it has one.
std::string describe_case(const StressRunner& runner, const StressCase& failure,
                          const Palette& paint);

/// The input, and what each accepted solution says.
std::string describe_dispute(const StressCase& failure, const std::vector<Testimony>& testimonies,
                             const Palette& paint);

/// `first` is the failure before it was shrunk.
std::string describe_shrinking(const PreparedProblem& problem, const Shrunk& shrunk,
                               const StressCase& first);

/// Empty if there were none.
std::string describe_skipped(const Skipped& skipped, const Palette& paint);

}  // namespace host
