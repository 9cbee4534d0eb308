// Gets problems ready to run: confines and builds their programs, generates the cases that are not
// stored, and infers the time limits that are not stated.
#pragma once

#include <map>
#include <set>
#include <span>

#include "judge/batch/memo.hpp"
#include "prepare/outputs.hpp"
#include "process/workspace.hpp"

namespace host {

struct PrepareOptions {
    bool unconfined = false;
    std::optional<std::size_t> jobs{};  ///< by default, one for each core
    const Outputs* outputs = nullptr;   ///< which must replace nothing that the problems use
    JudgementMemo* memo = nullptr;      ///< keeps the runs that showed a time limit
    /// The problems that only another shard runs. Their files are hidden and protected all the
    /// same.
    std::set<const Problem*> left_out{};
};

/// Afterwards no program is a Source. Returns the compiler or interpreter used for each language.
std::map<std::string, std::string> prepare(std::span<Problem> problems, Workspace& workspace,
                                           const PrepareOptions& options);

void log_tools(const std::map<std::string, std::string>& tools);

}  // namespace host
