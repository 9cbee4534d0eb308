// The options of the commands that judge, applied to a problem.
#pragma once

#include "commands/options.hpp"

namespace host {

/// Which of a problem's own solutions are taken if `--solver` names none. Of a plugin's, each is
/// `right`.
enum class OwnSolutions : std::uint8_t { none, first, right, all };

/// Sets the problem's limits, files, checker, generators and reference, and leaves it the solutions
/// that are to be judged.
void apply_overrides(Problem& problem, const JudgingOptions& options, OwnSolutions by_default);

}  // namespace host
