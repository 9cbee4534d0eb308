// Packages from Codeforces' Polygon, standard or full.
#pragma once

#include "model/problem.hpp"
#include "packages/polygon/xml.hpp"

namespace host::packages {

/// Fills in a problem that has its path.
void read_polygon(Problem& problem);

/// The cases and groups. `executables` are the programs that a test's command may name.
void read_polygon_tests(Problem& problem, const XmlFile& xml, Element testset,
                        const std::vector<Source>& executables);

}  // namespace host::packages
