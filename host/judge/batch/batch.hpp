// Judging many cases at once.
#pragma once

#include <functional>
#include <memory>

#include "judge/batch/memo.hpp"
#include "judge/batch/skipping.hpp"
#include "model/problem.hpp"
#include "process/workspace.hpp"

namespace host {

/// One solution, and the cases that it is to be judged on.
struct Assignment {
    const Problem* problem;
    const Solution* solution;
    std::vector<const Case*> cases{};
    std::unique_ptr<SkipRule> skip_rule{};  ///< if null, every case is run
};

struct BatchListener {
    /// Gets each judgement, in the order of the assignments and their cases.
    std::function<void(const Assignment&, const Case&, Judgement)> deliver;
    /// Gets the number of cases that are finished, some tens of times a second.
    std::function<void(std::size_t)> tick;
};

/// Judges on `jobs` threads. The listener is called on the calling thread.
void judge_in_parallel(const std::vector<Assignment>& assignments, const Workspace& workspace,
                       std::size_t jobs, const BatchListener& listener, JudgementMemo& memo);

}  // namespace host
