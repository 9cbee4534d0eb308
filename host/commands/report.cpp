#include <algorithm>

#include "base/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/report_writer.hpp"
#include "report/json.hpp"
#include "report/tables.hpp"

namespace host {

ExitCode execute(const ReportOptions& options, const Catalog& /*catalog*/) {
    const ReportWriter writer(options.exports, options.baseline);
    Results results;
    for (const auto& file : options.files) {
        merge(results, load_results(file), input_name(file));
    }
    const auto elsewhere = [&](const Run& run) {
        return run.machine != results.runs.front().machine;
    };
    if (std::ranges::any_of(results.runs, elsewhere)) {
        log::warning(
            "these results come from more than one machine; compare times within a case only");
    }
    if (const auto verdicts = verdict_table(results)) {
        writer.say(*verdicts);
        if (std::ranges::any_of(results.runs, &Run::is_bench)) writer.say("\n");
    }
    const ExitCode code = writer.publish(results);
    const auto gaps = find_gaps(results);
    for (const auto& gap : gaps) log::error("{}", gap);
    return gaps.empty() ? code : ExitCode::failure;
}

}  // namespace host
