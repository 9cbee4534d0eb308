// Judging many cases at once.
#pragma once

#include <functional>
#include <vector>

#include "model/problem.hpp"
#include "model/verdict.hpp"
#include "process/workspace.hpp"

namespace host {

struct Assignment {
    const Problem* problem;
    const Solution* solution;
    const Case* stored;
};

/// Judges on `jobs` threads. On the calling thread, `deliver` gets each judgement in order, and
/// `tick` gets the number finished, some tens of times a second.
void judge_in_parallel(const std::vector<Assignment>& assignments, const Workspace& workspace,
                       std::size_t jobs, const std::function<void(std::size_t, Judgement)>& deliver,
                       const std::function<void(std::size_t)>& tick);

}  // namespace host
