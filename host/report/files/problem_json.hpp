// What `info --json` and `list --json` print.
#pragma once

#include "model/problem.hpp"

namespace host {

std::string to_json(const Problem& problem);

/// Without statements and samples.
std::string to_json(const std::vector<Problem>& problems);

}  // namespace host
