// What one solution's judgements come to, by its package's rules and declarations.
#pragma once

#include "model/results.hpp"
#include "model/scoring.hpp"
#include "process/executor.hpp"

namespace host {

/// There is a judgement for each of the problem's cases.
SolutionResult grade_solution(Executor& executor, const PreparedProblem& problem,
                              const PreparedSolution& solution,
                              const std::vector<Judgement>& judgements);

}  // namespace host
