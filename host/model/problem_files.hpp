// The files that a problem is made of.
#pragma once

#include <functional>

#include "model/problem.hpp"

namespace host {

/// Calls `visit` with each file of each stored case, and the case's name.
void for_each_case_file(const Problem& problem,
                        const std::function<void(const std::string&, const std::string&)>& visit);

/// Its solutions, and then its helpers.
std::vector<Program*> programs_of(Problem& problem);
std::vector<const Program*> programs_of(const Problem& problem);

}  // namespace host
