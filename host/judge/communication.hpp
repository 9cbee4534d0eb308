// CMS's communication tasks: a manager talks to one or more processes of a solution, and scores
// them.
#pragma once

#include "judge/evaluator.hpp"

namespace host {

Evaluation communicate(Executor& executor, const PreparedProblem& problem, const Job& solution,
                       const SolutionLimits& limits, const Pass& pass);

}  // namespace host
