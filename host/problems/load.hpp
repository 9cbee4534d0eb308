// From a place to the problem that is there.
#pragma once

#include "problems/places.hpp"

namespace host {

enum class Submissions : std::uint8_t { left_out, read };

/// A folder of cases, or a solution's source, gives a problem that has only a name: its cases are
/// then given to it as those of --cases are.
Problem load_problem(const Place& place, const Catalog& catalog, const BuildOptions& options,
                     PackageReader& reader, Submissions submissions = Submissions::read);

/// The one problem that the name stands for. Throws for a collection.
Place find_one_place(const std::string& name, const Catalog& catalog, PackageReader& reader);

}  // namespace host
