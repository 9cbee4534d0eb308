// A package's case often stands in several groups, and is then run only once.
#pragma once

#include "model/case.hpp"
#include "model/judging.hpp"

namespace host {

/// For each case, the first that has the same contents and is judged by the same rules.
std::vector<std::size_t> find_first_alike(const CaseList& cases,
                                          const std::vector<CaseRules>& rules);

}  // namespace host
