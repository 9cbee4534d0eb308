// Judging many cases at once.
#pragma once

#include <functional>
#include <memory>

#include "judge/batch/earlier_runs.hpp"
#include "judge/batch/skipping.hpp"
#include "model/prepared.hpp"
#include "process/workspace.hpp"

namespace host {

/// One solution, and the cases that it is to be judged on.
struct Assignment {
    const PreparedProblem* problem;
    const PreparedSolution* solution;
    std::vector<std::size_t> cases{};       ///< their indices, in order
    std::unique_ptr<SkipRule> skip_rule{};  ///< if null, every case is run
    EarlierRuns* earlier = nullptr;         ///< if null, none is reused
};

std::vector<std::size_t> every_case_of(const PreparedProblem& problem);

struct BatchListener {
    /// Gets each judgement, in the order of the assignments and their cases.
    std::function<void(const Assignment&, std::size_t case_index, Judgement)> deliver;
    /// Gets the number of cases that are finished, some tens of times a second.
    std::function<void(std::size_t finished, std::size_t total)> tick;
};

/// Judges on `jobs` threads. The listener is called on the calling thread.
void judge_in_parallel(const std::vector<Assignment>& assignments, const Workspace& workspace,
                       std::optional<std::size_t> jobs, const BatchListener& listener);

}  // namespace host
