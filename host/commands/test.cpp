#include <algorithm>

#include "base/files/read_file.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/verdict_view.hpp"
#include "judge/batch/package_result.hpp"
#include "model/results.hpp"
#include "prepare/prepare.hpp"
#include "prepare/test_share.hpp"
#include "problems/cases/points_file.hpp"
#include "process/child/cores.hpp"

namespace host {
namespace {

OwnSolutions tested_by_default(const BatchOptions& options) {
    if (options.judging.names_a_program()) return OwnSolutions::none;
    return options.cases.empty() ? OwnSolutions::all : OwnSolutions::first;
}

OwnCases cases_to_test(const TestOptions& options) {
    if (options.batch.only_samples) return OwnCases::samples;
    return options.points ? OwnCases::stored : OwnCases::with_plan;
}

/// A Kattis validator's score.txt holds points, and here each case has its group's to give.
void scale_scores(Problem& problem, const std::vector<GroupPoints>& groups) {
    auto* const checker =
        problem.interactor ? &*problem.interactor : std::get_if<CheckerProgram>(&problem.checker);
    if (!checker || checker->protocol != Protocol::kattis || checker->points != Points::guessed) {
        return;
    }
    checker->points = Points::of_case;
    for (Case& each : problem.cases) {
        CaseRules rules = problem.case_rules[each.rules];
        for (const auto& [name, points] : groups) {
            if (std::ranges::count(each.groups, name) > 0) {
                rules.worth = std::max(rules.worth, points);
            }
        }
        each.rules = static_cast<std::uint32_t>(problem.case_rules.size());
        problem.case_rules.push_back(std::move(rules));
    }
}

std::vector<GroupPoints> read_points(const std::string& file, std::vector<Problem>& problems,
                                     const Outputs& outputs) {
    outputs.protect(file, "the file of points");
    const std::string text = read_file(file);
    std::vector<GroupPoints> groups;
    for (Problem& problem : problems) {
        if (problem.is_package()) {
            throw Error("--points is not for {}, which has its own", problem.id);
        }
        groups = apply_points(text, input_name(file), problem.cases);
        scale_scores(problem, groups);
    }
    return groups;
}

/// Turns judgements into rows, and grades each solution of a package after its last.
class Recorder {
public:
    Recorder(const Workspace& workspace, const TestShare& share, VerdictView& view,
             Results& results)
        : executor_(workspace), next_piece_(share.pieces.begin()), view_(view), results_(results) {}

    void record(const Assignment& assignment, const Case& judged, Judgement judgement) {
        const bool is_first = &judged == assignment.cases.front();
        // A compiler's message is the same for every case.
        if (judgement.verdict == Verdict::compile_error && !is_first) judgement.diagnostics = {};
        if (is_first) judgements_.clear();
        if (solver_.str() != assignment.solution->name) solver_ = assignment.solution->name;
        if (assignment.problem->is_package()) judgements_.push_back(judgement);
        Result row{assignment.problem->id, solver_, judged.name, std::move(judgement)};
        row.groups = judged.groups;
        row.piece = *next_piece_++;
        view_.add(results_.rows.emplace_back(std::move(row)));
        if (&judged == assignment.cases.back() && judgements_.size() == assignment.cases.size()) {
            grade(assignment);
        }
    }

private:
    void grade(const Assignment& assignment) {
        const SolutionResult& result = results_.graded.emplace_back(
            grade_solution(executor_, *assignment.problem, *assignment.solution, judgements_));
        for (Result& row : std::span(results_.rows).last(judgements_.size())) {
            row.is_excused = assignment.solution->is_shipped && result.as_expected != false;
        }
    }

    WorkerExecutor executor_;
    std::vector<std::uint32_t>::const_iterator next_piece_;
    VerdictView& view_;
    Results& results_;
    SharedText solver_;
    std::vector<Judgement> judgements_;
};

}  // namespace

ExitCode execute(const TestOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    const std::size_t jobs = options.jobs.value_or(usable_cores());
    log::detail("running {} at once", count_of(jobs, "case"));
    ReportWriter writer(options.batch.reports);
    Workspace workspace;
    Batch batch = load_batch(options.batch, catalog, workspace, tested_by_default(options.batch),
                             cases_to_test(options));
    if (batch.has_unused_validators && !options.batch.judging.names_a_program()) {
        log::info("the inputs are taken as valid; tasks validate runs a package's validators");
    }
    const auto groups = options.points
                            ? read_points(*options.points, batch.problems, writer.outputs())
                            : std::vector<GroupPoints>();
    ShardPicker picker(options.batch.shard);
    for (const auto& [name, points] : groups) picker.note(format("{} {}", name, points));
    const TestShare share = take_share(batch.problems, options, picker);
    const auto& assignments = share.assignments;
    std::set<const Problem*> left_out;
    if (picker.is_sharing()) left_out = drop_other_shares(batch.problems, share, writer.outputs());

    Results results{{begin_run("test", picker.shard())}, batch.unloadable};
    // Growing would hold the rows twice.
    results.rows.reserve(results.rows.size() + share.pieces.size());
    JudgementMemo memo;
    results.runs.front().groups = groups;
    results.runs.front().fail_fast = options.fail_fast;
    results.runs.front().tools =
        prepare(batch.problems, workspace,
                {options.batch.judging.unconfined, jobs, &writer.outputs(), &memo, left_out});
    VerdictView view(writer.console(), assignments, !results.rows.empty());
    for (const Result& row : results.rows) view.add(row);
    Recorder recorder(workspace, share, view, results);
    const BatchListener listener{std::bind_front(&Recorder::record, &recorder),
                                 std::bind_front(&VerdictView::show_progress, &view)};
    const auto others =
        batch.other_files == 0 ? "" : format("; {} not used", count_of(batch.other_files, "file"));
    return run_batch(
        results, writer, [&] { judge_in_parallel(assignments, workspace, jobs, listener, memo); },
        [&] {
            view.finish(results, results.exit_code(),
                        format("{} ({})", others, format_seconds(clock.seconds())));
        });
}

}  // namespace host
