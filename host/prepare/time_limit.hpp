// The time limit of a package that states none.
#pragma once

#include "judge/batch/memo.hpp"
#include "process/workspace.hpp"

namespace host {

/// Runs Problem::timing_solutions, and sets the limit. Their judgements stay in `memo`. If none of
/// them is to be judged anyway, a limit that was found before is used.
void infer_time_limit(Problem& problem, const Workspace& workspace, std::size_t jobs,
                      JudgementMemo& memo);

}  // namespace host
