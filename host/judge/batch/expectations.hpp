// Holding a solution to what its package's author declared.
#pragma once

#include <span>

#include "model/prepared.hpp"
#include "model/scoring.hpp"

namespace host {

/// Whether the judgements of the first cases leave this later one able to confirm or refute it.
bool needs_case(const Expectation& expectation, std::span<const Judgement> known,
                std::size_t index);

/// Whether it says anything of a group's verdict or score.
bool is_about_a_grade(const Expectation& expectation);

/// The first way in which the judgements of all the cases differ from it.
std::optional<std::string> find_surprise(const Expectation& expectation,
                                         const PreparedProblem& problem,
                                         std::span<const Judgement> all, Scorer& scorer);

}  // namespace host
