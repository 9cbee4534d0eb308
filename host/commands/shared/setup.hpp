// From options to problems, rules and solutions, for the commands that judge.
#pragma once

#include "commands/options.hpp"
#include "judge/evaluator.hpp"

namespace host {

struct Selection {
    std::vector<Problem> problems;
    std::vector<Result> unloadable;  ///< an ERROR row for each plugin that did not load
};

/// Says which file it loaded, and throws if it cannot.
Problem load_problem(const PluginFile& file);

/// The named problems, or all if none is named. A broken plugin does not stop the others.
Selection select_problems(const Catalog& catalog, const Words& names);

Rules make_rules(const JudgingOptions& options, const std::vector<Problem>& problems);

Solution command_solution(const Problem& problem, const std::string& command,
                          const JudgingOptions& options);

/// Throws for options that need `--command`, if there is none.
void require_command_for_files(const JudgingOptions& options, bool has_command);

}  // namespace host
