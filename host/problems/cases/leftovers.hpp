// A run must not pass while cases lie unused, even in a layout that tasks does not know.
#pragma once

#include "model/case.hpp"
#include "problems/cases/search.hpp"

namespace host {

/// A CaseFault for each archive, and for each group of files that were not taken but look like a
/// case.
std::vector<Case> find_overlooked_cases(const FoundFiles& found);

}  // namespace host
