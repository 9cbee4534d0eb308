// What `test` and `bench` share: choosing problems, and saving on an interrupt.
#pragma once

#include <functional>

#include "commands/shared/report_writer.hpp"
#include "prepare/selection.hpp"
#include "problems/load.hpp"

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

/// Has `work` add rows to the results, and writes them; as partial ones, if it is interrupted.
/// `summarise` comes after the files, since a closed pipe must not cost those.
ExitCode run_batch(Results& results, ReportWriter& writer, const std::function<void()>& work,
                   const std::function<void()>& summarise = {});

}  // namespace host
