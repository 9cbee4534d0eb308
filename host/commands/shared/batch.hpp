// What `test` and `bench` share: choosing problems, taking a shard, and saving on an interrupt.
#pragma once

#include <functional>

#include "commands/shared/load.hpp"
#include "commands/shared/overrides.hpp"
#include "commands/shared/report_writer.hpp"

namespace host {

/// Which of a problem's own cases are taken, if `--cases` gives no others.
enum class OwnCases : std::uint8_t { samples, stored, with_plan };

/// Each problem has the solutions and the cases that were chosen.
struct Batch : Loaded {
    std::size_t other_files = 0;         ///< under `--cases`, and not taken as cases
    bool has_unused_validators = false;  ///< of a package
};

/// The named problems, or all if none is named, or bare cases for a command.
Batch load_batch(const BatchOptions& options, const Catalog& catalog, const Workspace& workspace,
                 OwnSolutions by_default, OwnCases own_cases = OwnCases::stored);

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

/// Has `work` add rows to the results, and writes them; as partial ones, if it is interrupted.
/// `summarise` comes after the files, since a closed pipe must not cost those.
ExitCode run_batch(Results& results, ReportWriter& writer, const std::function<void()>& work,
                   const std::function<void()>& summarise = {});

}  // namespace host
