// Guessing which of a generator's draws belong to one item. No program is run here.
#pragma once

#include "model/schedule.hpp"

namespace host {

/// Scripts that each leave out some items, wherever those are.
///
/// `record` is a case's draws with its count already lowered by `items`, and `shorter` the ranges
/// that the generator then asked for. No draw before `first` is touched.
std::vector<Draws> cut_items(const DrawRecord& record, std::size_t first, const Draws& shorter,
                             std::uint64_t items);

}  // namespace host
