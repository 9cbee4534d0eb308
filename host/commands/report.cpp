#include <algorithm>

#include "base/files/read_file.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/report_writer.hpp"
#include "commands/shared/verdict_view.hpp"
#include "model/merge.hpp"
#include "report/files/results_files.hpp"
#include "report/tables/marks.hpp"
#include "report/tables/verdicts.hpp"

namespace host {

ExitCode execute(const ReportOptions& options, const Context& /*context*/) {
    ReportWriter writer(options.reports, options.baseline, options.feedback);
    Results results;
    for (const auto& file : options.files) merge(results, load_results(file), input_name(file));
    interleave_shards(results);
    if (const Path& json = options.reports.at("json")) require_merged_in(*json, results);
    writer.outputs().protect_any_program();
    writer.outputs().protect_any_points_file();
    const auto elsewhere = [&](const Run& run) {
        return run.machine != results.runs.front().machine;
    };
    if (std::ranges::any_of(results.runs, elsewhere)) {
        log::warning(
            "these results come from more than one machine; compare times within a case only");
    }
    const ExitCode code = writer.write(results, [&] {
        const auto totals = totals_of(results);
        if (const auto sheet = mark_sheet(results, totals); !sheet.empty()) {
            writer.console().say(class_table(results, sheet));
            return writer.console().say(format("\n{}\n", count_marked(sheet)));
        }
        if (totals.empty()) return;
        if (totals.size() > 1 || !results.graded.empty()) {
            show_solutions(writer.console(), results);
            writer.console().say("\n");
        }
        Table verdicts = verdict_table(results, totals);
        // A class's many rows are in the table above.
        if (totals.size() > 1 && verdicts.rows.size() > most_unfolded_rows &&
            !log::shows(log::Level::detail)) {
            verdicts.rows.clear();
        }
        writer.console().say(verdicts);
        if (totals.size() == 1) writer.console().say(describe_score(results));
    });
    const auto gaps = find_gaps(results);
    for (const auto& gap : gaps) log::error("{}", gap);
    return gaps.empty() ? code : std::max(code, ExitCode::failure);
}

}  // namespace host
