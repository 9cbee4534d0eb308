// Which limits a program runs under.
#pragma once

#include "model/problem.hpp"

namespace host {

/// Limits, with where each came from, such as "set by --time-limit".
struct SolutionLimits {
    Limits values;
    std::string time_source{};
    std::string memory_source{};
};

/// The user's choice, else the problem's, else the default. The problem's do not bind its
/// reference.
SolutionLimits limits_for(const Problem& problem, const Solution& solution);

/// The user's choice, and no limit where the user made none.
SolutionLimits chosen_limits(const Limits& chosen);

/// For a solution that is run for its answer, and for a problem's other programs. These only stop a
/// runaway.
SolutionLimits reference_limits(const Problem& problem);

/// How long a solution that is declared too slow is let run, to show by how much it is.
double extended_limit_s(const Problem& problem, double limit_s);

/// A plugin's solver is handed its input whole, which a program that streams it is not charged for.
Limits with_room_for_input(Limits limits, const Program& program, std::size_t input_bytes);

bool stays_within(const Usage& usage, const Limits& limits);

}  // namespace host
