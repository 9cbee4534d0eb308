#include "base/log.hpp"
#include "base/read_file.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/prepare.hpp"
#include "commands/shared/verdict_view.hpp"
#include "model/this_run.hpp"
#include "problems/points_file.hpp"
#include "process/cores.hpp"

namespace host {
namespace {

OwnSolutions tested_by_default(const BatchOptions& options) {
    if (options.judging.names_a_program()) return OwnSolutions::none;
    return options.cases.empty() ? OwnSolutions::all : OwnSolutions::first;
}

std::vector<GroupPoints> read_points(const std::string& file, std::vector<Problem>& problems,
                                     const Outputs& outputs) {
    outputs.protect(file, "the file of points");
    const std::string text = read_file(file);
    std::vector<GroupPoints> groups;
    for (Problem& problem : problems) groups = apply_points(text, input_name(file), problem.cases);
    return groups;
}

std::vector<Assignment> assign(const std::vector<Problem>& problems, bool fail_fast,
                               ShardPicker& picker) {
    std::vector<Assignment> assignments;
    for (const Problem& problem : problems) {
        if (problem.cases.empty()) log::warning("{} has no samples", problem.id);
        for (const Solution& solution : problem.solutions) {
            picker.note("test " + problem.id, solution);
            Assignment assignment{&problem, &solution};
            for (const Case& each : problem.cases) {
                if (picker.takes(each.name)) assignment.cases.push_back(&each);
            }
            if (fail_fast) assignment.skip_rule = std::make_unique<FailFast>();
            if (!assignment.cases.empty()) assignments.push_back(std::move(assignment));
        }
    }
    if (picker.saw_nothing()) throw Error("there are no cases to run; give some with --cases");
    return assignments;
}

void judge_all(const std::vector<Assignment>& assignments, const Workspace& workspace,
               std::size_t jobs, VerdictView& view, Results& results) {
    const auto deliver = [&](const Assignment& assignment, const Case& judged,
                             Judgement judgement) {
        // A compiler's message is the same for every case.
        if (judgement.verdict == Verdict::compile_error && &judged != assignment.cases.front()) {
            judgement.diagnostics.clear();
        }
        Result row{assignment.problem->id, assignment.solution->name, judged.name,
                   std::move(judgement)};
        row.groups = judged.groups;
        view.add(results.rows.emplace_back(std::move(row)));
    };
    judge_in_parallel(assignments, workspace, jobs,
                      {deliver, [&](std::size_t finished) { view.show_progress(finished); }});
}

}  // namespace

ExitCode execute(const TestOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    const std::size_t jobs = options.jobs.value_or(usable_cores());
    log::detail("running {} at once", count_of(jobs, "case"));
    ReportWriter writer(options.batch.reports);
    Batch batch = load_batch(options.batch, catalog, tested_by_default(options.batch));
    const auto groups = options.points
                            ? read_points(*options.points, batch.problems, writer.outputs())
                            : std::vector<GroupPoints>();
    ShardPicker picker(options.batch.shard);
    for (const auto& [name, points] : groups) picker.note(format("{} {}", name, points));
    const auto assignments = assign(batch.problems, options.fail_fast, picker);

    Results results{{begin_run("test", picker.shard())}, batch.unloadable};
    Workspace workspace;
    results.runs.front().groups = groups;
    results.runs.front().tools = prepare(
        batch.problems, workspace, {options.batch.judging.unconfined, jobs, &writer.outputs()});
    VerdictView view(writer.console(), assignments, !results.rows.empty());
    for (const Result& row : results.rows) view.add(row);
    const auto others = batch.other_files == 0 ? ""
                                               : format("; {} not taken as cases",
                                                        count_of(batch.other_files, "file"));
    return run_batch(
        results, writer, [&] { judge_all(assignments, workspace, jobs, view, results); },
        [&] {
            view.finish(results, results.exit_code(),
                        format("{} ({})", others, format_seconds(clock.seconds())));
        });
}

}  // namespace host
