// A Kattis package's own program for combining verdicts and scores.
#pragma once

#include "model/scoring.hpp"
#include "process/executor.hpp"

namespace host {

Grade run_grader(Executor& executor, const Problem& problem, const Group& group,
                 const std::vector<Grade>& members);

}  // namespace host
