// A plugin's plan, as cases and groups like a package's.
#pragma once

#include "model/problem.hpp"

namespace host {

/// The samples, then the cases of the plan, which have yet to be made. Those are named
/// GROUP/GENERATOR-SIZE-SEED, and have the rules that `planned_rules` gives.
TestData planned_tests(const Problem& problem);

/// The samples alone, as one group that earns nothing.
TestData grouped_samples(const Problem& problem);

/// For Judging::case_rules: the validator is told each case's group.
std::vector<CaseRules> planned_rules(const Problem& problem);

}  // namespace host
