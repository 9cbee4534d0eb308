// Matching inputs with their answers.
#pragma once

#include "problems/cases/folder.hpp"
#include "problems/cases/search.hpp"

namespace host {

/// Gives the cases, in no order, and the nearby files. Marks the files that it takes.
CaseSet pair_files(std::vector<FoundFile>& files);

}  // namespace host
