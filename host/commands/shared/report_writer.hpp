// Writes the results of `test`, `bench` and `report` to their files, and shows benchmark tables.
#pragma once

#include <functional>

#include "commands/shared/console.hpp"
#include "commands/shared/options.hpp"
#include "model/results.hpp"
#include "prepare/outputs.hpp"
#include "report/tables/analysis.hpp"

namespace host {

/// Whether the file is, or once was, what `--json` saves. It may be damaged, or in a newer format.
bool holds_results(const std::string& path);

/// Throws if the file is what `test` or `bench` saved, and its run is not among those `merged`.
void require_merged_in(const std::string& path, const Results& merged);

class ReportWriter {
public:
    /// Throws now for a file that could not be written later, and reads the baseline.
    explicit ReportWriter(ReportPaths paths, const BaselineOptions& baseline = {},
                          Path feedback = {});

    [[nodiscard]] const Outputs& outputs() const { return outputs_; }
    [[nodiscard]] Console& console() { return console_; }

    /// Returns the command's exit code. Throws if a regression was to be looked for and cannot be.
    [[nodiscard]] ExitCode write(const Results& results,
                                 const std::function<void()>& show_verdicts);

    /// For an interrupted run: writes each file as FILE.partial.
    void write_partial(const Results& results);

private:
    void write_all_forms(const Results& results, const Analysis& analysis, bool partial,
                         const std::function<void()>& show_verdicts);

    ReportPaths paths_;
    Path feedback_;  ///< the folder for the students' pages
    Outputs outputs_;
    Console console_;
    Baseline baseline_;
};

}  // namespace host
