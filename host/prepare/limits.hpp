// Which limits a program runs under.
#pragma once

#include "model/problem.hpp"

namespace host {

/// The user's choice, and no limit where the user made none.
SolutionLimits chosen_limits(const Limits& chosen);

/// For a solution that is run for its answer, and for a problem's other programs.
SolutionLimits helper_limits(const ProblemLimits& problem);

/// The user's choice, else the problem's or the one that was inferred, else the default. The
/// problem's do not bind its reference.
SolutionLimits solution_limits(const ProblemLimits& problem, std::optional<double> inferred_s,
                               const Limits& chosen, const Claims& claims, bool is_sanitized);

}  // namespace host
