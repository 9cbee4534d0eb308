// What `--cases` names, put in the place of a problem's own cases.
#pragma once

#include "commands/options.hpp"
#include "problems/package_reader.hpp"

namespace host {

/// Cases that lie in a package bring its rules with them, and a problem with no id becomes that
/// package. Returns the number of files that were not taken as cases.
std::size_t use_given_cases(std::vector<Problem>& problems, const BatchOptions& options,
                            PackageReader& reader);

}  // namespace host
