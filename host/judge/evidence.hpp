// Cutting a failed case's texts down to what a person can read.
#pragma once

#include "model/prepared.hpp"
#include "process/run_result.hpp"

namespace host {

/// Adds the input, the answer, the output and any hint to the judgement of that run.
void add_evidence(Judgement& judgement, const RunResult& run, const CaseText& text,
                  const PreparedSolution& solution, const PreparedProblem& problem);

}  // namespace host
