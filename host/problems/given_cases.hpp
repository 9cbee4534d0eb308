// What `--cases` names, put in the place of a problem's own cases.
#pragma once

#include "commands/options.hpp"
#include "problems/package_reader.hpp"

namespace host {

/// Cases that lie in a package bring its rules with them, and a problem with no id becomes that
/// package. Returns the number of files that were not taken as cases.
std::size_t use_given_cases(std::vector<Problem>& problems, const BatchOptions& options,
                            PackageReader& reader);

/// A package's groups, and what it declares of its solutions, are about its own cases alone.
void replace_cases(Problem& problem, std::vector<Case> cases);

}  // namespace host
