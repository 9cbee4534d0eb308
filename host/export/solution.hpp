// A contestant's solution as one file, with the user's own headers written into it.
#pragma once

#include "model/source.hpp"

namespace host {

struct ExportedSolution {
    std::string text;
    Paths files;  ///< that went into it
};

/// Throws, and shows what the compiler said, unless the text builds with no flags and no other
/// file.
ExportedSolution export_solution(const std::string& path, const Words& flags);

}  // namespace host
