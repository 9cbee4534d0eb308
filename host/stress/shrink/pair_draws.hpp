// Many generators list every pair of vertices, and sample their edges from that list. A draw is
// then a place in a list that changes with the number of vertices.
#pragma once

#include "model/schedule.hpp"

namespace host {

/// For each vertex that no edge uses, a script with the same edges and without that vertex. None
/// unless the draws seem to be of that kind. The arguments are as for `cut_items`.
std::vector<Draws> without_each_vertex(const DrawRecord& record, std::size_t first,
                                       const Draws& shorter);

}  // namespace host
