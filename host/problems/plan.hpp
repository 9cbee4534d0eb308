// A plugin's plan as cases and groups.
#pragma once

#include "model/problem.hpp"

namespace host {

/// Gives each group of the plan the cases in the folder of its name.
void add_own_cases(Problem& problem, const fs::path& tests);

/// The samples, then the cases of the plan, which have yet to be made. Those are named GROUP/NAME
/// or GROUP/GENERATOR-SIZE-SEED, and have the rules that `planned_rules` gives.
TestData planned_tests(const Problem& problem);

/// The samples alone, as one group that earns nothing.
TestData grouped_samples(const Problem& problem);

/// For Judging::case_rules: the validator is told each case's group.
std::vector<CaseRules> planned_rules(const Problem& problem);

}  // namespace host
