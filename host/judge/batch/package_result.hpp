// What one solution's judgements come to by its package's rules, and whether that is as its author
// declared.
#pragma once

#include <span>

#include "model/prepared.hpp"
#include "model/results.hpp"
#include "model/scoring.hpp"
#include "process/executor.hpp"

namespace host {

/// Whether the judgements of the first cases leave this later one able to confirm or refute it.
bool needs_case(const Expectation& expectation, std::span<const Judgement> known,
                std::size_t index);

/// Whether it says anything of a group's verdict or score.
bool is_about_a_grade(const Expectation& expectation);

/// There is a judgement for each of the problem's cases.
SolutionResult grade_solution(Executor& executor, const PreparedProblem& problem,
                              const PreparedSolution& solution,
                              const std::vector<Judgement>& judgements);

}  // namespace host
