// Putting together the results of several runs, such as the shards of one batch.
#pragma once

#include "model/results.hpp"

namespace host {

/// Appends `more`. Throws if it has a run or a shard that is there already.
void merge(Results& all, Results more, std::string_view source);

/// Gives each sharded batch the rows that one run of it would have had, in that order.
void interleave_shards(Results& results);

/// A sentence for each shard that is missing, and for each run that was interrupted.
std::vector<std::string> find_gaps(const Results& results);

}  // namespace host
