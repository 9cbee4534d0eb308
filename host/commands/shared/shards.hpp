// What `test` and `bench` share: dividing the work among shards, and saving on an interrupt.
#pragma once

#include <functional>

#include "commands/shared/report_writer.hpp"
#include "prepare/prepare.hpp"

namespace host {

/// A piece is the least work that one shard takes: a case, a solution or a whole problem. The
/// dealer is shown every piece in order, and takes every Nth for this shard.
class ShardDealer {
public:
    /// Shards add up only if their selections, their `options` and their pieces are all the same.
    ShardDealer(Shard shard, const std::vector<Selection>& selections, std::string options);

    /// Whether the next piece is this shard's.
    bool takes(std::string_view piece_name);

    /// For `Result::piece`: the number of the last piece, or 0 if the batch is not shared.
    [[nodiscard]] std::uint32_t piece() const { return is_sharing() ? dealt_ : 0; }

    [[nodiscard]] bool is_sharing() const { return shard_.count > 1; }
    [[nodiscard]] bool dealt_nothing() const { return dealt_ == 0; }

    /// With a name for the batch that all its shards share.
    [[nodiscard]] Shard shard() const;

private:
    Shard shard_;
    std::uint32_t dealt_ = 0;
    std::string identity_;
};

/// By language, the compilers and interpreters that any of the problems use.
std::map<std::string, std::string> tools_of(const std::vector<PreparedProblem>& problems);

/// Has `work` add rows to the results, and writes them; as partial ones, if it is interrupted.
/// `summarise` comes after the files, since a closed pipe must not cost those.
ExitCode run_batch(Results& results, ReportWriter& writer, const std::function<void()>& work,
                   const std::function<void()>& summarise = {});

}  // namespace host
