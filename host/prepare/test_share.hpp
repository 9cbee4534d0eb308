// The part of a batch that one run of `test` judges.
#pragma once

#include <set>

#include "judge/batch/batch.hpp"
#include "prepare/outputs.hpp"
#include "prepare/shards.hpp"

namespace host {

struct TestShare {
    std::vector<Assignment> assignments;
    std::vector<std::uint32_t> pieces;  ///< for each case of each assignment, its `Result::piece`
};

/// Throws if the whole batch has nothing to judge.
TestShare take_share(const std::vector<Problem>& problems, const TestOptions& options,
                     ShardPicker& picker);

/// Keeps the solutions of other shards from being built. Returns the problems that have no others.
std::set<const Problem*> drop_other_shares(std::vector<Problem>& problems, const TestShare& share,
                                           const Outputs& outputs);

}  // namespace host
