// Finding stored cases.
#pragma once

#include "model/case.hpp"

namespace host {

struct CaseSet {
    std::vector<Case> cases;  ///< in natural order
    std::size_t other_files = 0;

    /// The absolute paths of files that are cases by their names, but were not asked for.
    Words nearby_files{};
};

/// Searches files and folders. Throws if one of them holds no case.
CaseSet find_cases(const Words& paths);

}  // namespace host
