// What `test` and `bench` share: loading problems, dividing the work among shards, and saving on an
// interrupt.
#pragma once

#include <functional>

#include "commands/shared/report_writer.hpp"
#include "prepare/prepare.hpp"
#include "problems/load.hpp"

namespace host {

/// The problems that a command names, and any cases that it gives for them.
struct Batch : Loaded {
    std::optional<GivenCases> given{};

    /// They refer to this batch and to the settings.
    [[nodiscard]] std::vector<Selection> select_each(const Settings& settings,
                                                     Purpose purpose) const;
};

/// The named problems, or all if none is named, or bare cases for a program.
Batch load_batch(const Words& names, const Settings& settings, const Catalog& catalog,
                 const Workspace& workspace);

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
