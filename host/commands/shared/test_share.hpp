// The part of a batch that one run of `test` judges.
#pragma once

#include "commands/shared/batch.hpp"
#include "judge/batch.hpp"

namespace host {

struct TestShare {
    std::vector<Assignment> assignments;
    std::vector<std::uint32_t> pieces;  ///< for each case of each assignment, its `Result::piece`
};

/// Throws if the whole batch has nothing to judge.
TestShare take_share(const std::vector<Problem>& problems, const TestOptions& options,
                     ShardPicker& picker);

/// So that nothing is built, generated or timed for another shard.
void drop_other_shares(std::vector<Problem>& problems, const TestShare& share,
                       const Outputs& outputs);

}  // namespace host
