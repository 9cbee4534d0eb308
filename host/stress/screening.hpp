// Screening: passing many generated cases in one process, for a stateless plugin.
//
// That process has the limits of a single case. If it keeps them, so did every call that it made.
// It never gives a failing verdict: a case that it cannot clear goes to the Evaluator.
#pragma once

#include "judge/evaluator.hpp"

namespace host {

struct CaseRange {
    Schedule schedule;
    std::uint64_t first = 0;
    std::uint64_t end = 0;
};

struct Screening {
    std::uint64_t cleared_to = 0;  ///< the cases before this one are accepted
    std::string complaint{};       ///< what went wrong with that one, if anything did
    bool at_limit = false;         ///< any case may be the cause, so only fresh processes can tell
};

/// Whether the solution, the reference and the generators are all in one stateless plugin.
bool can_screen(const PreparedProblem& problem, const PreparedSolution& solution);

/// Stops early after about `seconds`.
Screening screen(const Evaluator& evaluator, const PreparedSolution& solution, CaseRange range,
                 double seconds);

}  // namespace host
