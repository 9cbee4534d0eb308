// One shard's share of a batch, and the name by which the shards of that batch know each other.
#pragma once

#include "commands/options.hpp"
#include "model/problem.hpp"
#include "model/results.hpp"

namespace host {

/// Is shown every piece of a batch's work, in order, and takes one shard's share.
class ShardPicker {
public:
    explicit ShardPicker(Shard shard) : shard_(std::move(shard)) {}

    bool takes(std::string_view description);

    /// What is no piece of work, but has to be the same in every shard.
    void note(std::string_view fact);
    void note(std::string_view task, const Solution& solution);
    void note_rules(const Problem& problem, const JudgingOptions& judging);

    /// For `Result::piece`: the number of the last piece, or 0 if the batch is not shared.
    [[nodiscard]] std::uint32_t piece() const { return is_sharing() ? seen_ : 0; }

    [[nodiscard]] bool is_sharing() const { return shard_.count > 1; }
    [[nodiscard]] bool saw_nothing() const { return seen_ == 0; }

    /// With a name for the batch that all its shards share.
    [[nodiscard]] Shard shard() const;

private:
    Shard shard_;
    std::uint32_t seen_ = 0;
    std::string descriptions_;
};

}  // namespace host
