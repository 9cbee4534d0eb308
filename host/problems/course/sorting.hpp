// Which of a student's files is for which problem.
#pragma once

#include "problems/course/download.hpp"

namespace host {

/// What a file or a folder may be called, to belong to a problem. The first is its id.
using ProblemNames = Words;

struct ClassWork {
    Roster roster;
    /// For each problem in turn. Work that is in doubt is a solution that cannot be built, and so
    /// gets no mark.
    std::vector<std::vector<Solution>> solutions;
};

ClassWork read_class(const fs::path& download, const std::vector<ProblemNames>& problems,
                     PackageReader& reader, const Workspace& workspace);

}  // namespace host
