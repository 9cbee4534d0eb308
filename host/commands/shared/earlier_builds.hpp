// `bench --against`: the solvers of an earlier build, or of an earlier copy of a collection.
#pragma once

#include "commands/shared/batch.hpp"

namespace host {

/// The earlier copy may lie inside the collection, and is no part of it.
std::vector<Place> without_earlier_copy(std::vector<Place> places, const std::string& against);

/// Puts each earlier solver after its namesake, in the problem that has the same id.
void add_earlier_builds(Batch& batch, const std::string& against, const Context& context,
                        PackageReader& reader);

}  // namespace host
