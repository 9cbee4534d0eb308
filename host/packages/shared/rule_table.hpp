#pragma once

#include <map>

#include "model/problem.hpp"

namespace host::packages {

/// Fills Problem::case_rules, so that cases with equal rules share them.
class RuleTable {
public:
    /// `first` is for cases that are not the package's own.
    RuleTable(Problem& problem, CaseRules first);

    std::uint32_t index_of(CaseRules rules);

private:
    Problem& problem_;
    std::map<std::string, std::uint32_t> known_;
};

}  // namespace host::packages
