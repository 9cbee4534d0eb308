// Finding stored cases.
#pragma once

#include "model/case.hpp"

namespace host {

struct CaseSet {
    std::vector<Case> cases;  ///< in natural order
    std::size_t other_files = 0;
};

/// Searches files and folders. Throws if one of them holds no case.
CaseSet find_cases(const Words& paths);

}  // namespace host
