// Where the results of `test`, `bench` and `report` go: to files, and to whoever is reading.
#pragma once

#include "base/error.hpp"
#include "base/terminal.hpp"
#include "commands/options.hpp"
#include "judge/evaluator.hpp"
#include "report/analysis.hpp"
#include "report/table.hpp"

namespace host {

class ReportWriter {
public:
    /// Throws now for a file that could not be written later, and reads the baseline.
    explicit ReportWriter(ExportOptions exports, const BaselineOptions& baseline = {});

    /// Each throws if a report would replace what it is given.
    void protect(const std::vector<Case>& cases) const;
    void protect(const Solution& solution, const Rules& rules) const;

    /// To standard output or, if a report has taken that, to standard error.
    void say(std::string_view text) const;
    void say(const Table& table) const;
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] static std::size_t width();

    /// Writes the files and prints the benchmark tables. The code is a failure for a failed row or
    /// a regression. Throws if a regression was to be looked for and cannot be.
    [[nodiscard]] ExitCode publish(const Results& results) const;

    /// For an interrupted run: writes each file as FILE.partial.
    void publish_partial(const Results& results) const;

private:
    [[nodiscard]] std::vector<std::string> paths() const;
    void write_and_say(const Results& results, const Analysis& analysis, bool partial) const;
    void say_tables(const Analysis& analysis) const;

    ExportOptions exports_;
    Baseline baseline_;
    bool stdout_is_taken_ = false;
    Palette palette_;
};

}  // namespace host
