// Batch and communication tasks in the italy_yaml format of CMS, with task-maker's additions.
#pragma once

#include "model/problem.hpp"
#include "packages/shared/yaml.hpp"

namespace host::packages {

/// Fills in a problem that has its path.
void read_cms(Problem& problem);

/// As `source_at`, but it also knows Python 2 by its `print` statement.
Source cms_source_at(const fs::path& file);

// The steps, in order. The first needs the validator and the generator to be known.
void read_cms_cases(Problem& problem, const Setting& settings, bool is_task_makers);
void read_cms_solutions(Problem& problem, const std::string& task_name);

}  // namespace host::packages
