// The verdict on a solution that talks to an interactor.
#pragma once

#include "judge/checkers/checker.hpp"
#include "judge/evaluator.hpp"

namespace host {

/// The run's output is the file that a testlib interactor wrote, and that is not yet checked.
Evaluation interact(Executor& executor, const PreparedProblem& problem, JobWithFiles solution,
                    const SolutionLimits& limits, Pass& pass);

}  // namespace host
