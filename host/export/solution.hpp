// A contestant's solution as one file, with the user's own headers written into it.
#pragma once

#include "model/source.hpp"

namespace host {

struct ExportedSolution {
    std::string text;
    Paths files;  ///< that went into it
};

/// The source is in C or C++.
ExportedSolution join_solution(const std::string& path, const Words& flags);

/// The same, but it throws, and shows what the compiler said, unless the text builds with no flags
/// and no other file.
ExportedSolution export_solution(const std::string& path, const Words& flags);

}  // namespace host
