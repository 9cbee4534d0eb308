#include <algorithm>

#include "base/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/confine.hpp"
#include "judge/batch.hpp"
#include "model/this_run.hpp"
#include "process/cores.hpp"
#include "report/verdicts.hpp"

namespace host {
namespace {

OwnSolutions tested_by_default(const BatchOptions& options) {
    if (!options.judging.commands.empty()) return OwnSolutions::none;
    return options.cases.empty() ? OwnSolutions::all : OwnSolutions::first;
}

std::vector<Assignment> assign(const std::vector<Problem>& problems, ShardPicker& picker) {
    std::vector<Assignment> assignments;
    for (const Problem& problem : problems) {
        if (problem.cases.empty()) log::warning("{} has no samples", problem.id);
        for (const Solution& solution : problem.solutions) {
            for (const Case& stored : problem.cases) {
                if (!picker.takes(
                        format("test {} {} {}", problem.id, solution.name, stored.name))) {
                    continue;
                }
                assignments.push_back({&problem, &solution, &stored});
            }
        }
    }
    if (picker.saw_nothing()) throw Error("there are no cases to run; give some with --cases");
    return assignments;
}

void judge_all(const std::vector<Assignment>& assignments, const Workspace& workspace,
               std::size_t jobs, Console& console, Results& results) {
    std::size_t longest_name = 0;
    for (const auto& assignment : assignments) {
        longest_name = std::max(longest_name, assignment.stored->name.size());
    }
    VerdictStream stream(longest_name, Console::width(), console.palette());
    std::string unsaid;
    for (const Result& row : results.rows) unsaid += stream.next(row);
    Progress progress;
    judge_in_parallel(
        assignments, workspace, jobs,
        [&](std::size_t index, Judgement judgement) {
            const auto& [problem, solution, stored] = assignments[index];
            results.rows.push_back(
                {problem->id, solution->name, stored->name, std::move(judgement)});
            unsaid += stream.next(results.rows.back());
        },
        [&](std::size_t finished) {
            if (!unsaid.empty()) progress.erase();
            console.say(std::exchange(unsaid, {}));
            progress.show(
                static_cast<double>(finished) /
                    static_cast<double>(std::max<std::size_t>(assignments.size(), 1)),
                format("{} of {}", with_commas(finished), with_commas(assignments.size())));
        });
}

}  // namespace

ExitCode execute(const TestOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    const std::size_t jobs = options.jobs.value_or(usable_cores());
    log::detail("running {} at once", count_of(jobs, "case"));
    ReportWriter writer(options.batch.reports);
    Console& console = writer.console();
    const Batch batch = load_batch(options.batch, catalog, tested_by_default(options.batch));
    for (const Problem& problem : batch.problems) writer.outputs().protect(problem);
    ShardPicker picker(options.batch.shard);
    const auto assignments = assign(batch.problems, picker);
    Workspace workspace;
    confine_programs(workspace, batch.problems, options.batch.judging);

    Results results{{begin_run("test", picker.shard())}, batch.unloadable};
    const ExitCode code = run_batch(
        results, writer, [&] { judge_all(assignments, workspace, jobs, console, results); });
    const auto others = batch.other_files == 0 ? ""
                                               : format("; {} not taken as cases",
                                                        count_of(batch.other_files, "file"));
    console.say(format("\n{}{} ({})\n",
                       console.palette()(code == ExitCode::success ? Colour::green : Colour::red,
                                         count_verdicts(results)),
                       others, format_seconds(clock.seconds())));
    console.finish();
    return code;
}

}  // namespace host
