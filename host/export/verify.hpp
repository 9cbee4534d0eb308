// Trying an export before the user is given it. Each of these throws if it falls short.
#pragma once

#include "judge/batch/each_solution.hpp"
#include "problems/packages.hpp"

namespace host {

/// It has to pass each of the problem's cases that it handles. `context` ends the complaint.
void require_right(const PreparedSolution& solver, const PreparedProblem& problem,
                   const Workspace& workspace, std::string_view context = "");

void require_as_declared(const std::vector<JudgedSolution>& judged, std::string_view context = "");

/// Reads the package as any other, and judges its solutions.
void require_sound_package(const fs::path& folder, PackageReader& reader);

}  // namespace host
