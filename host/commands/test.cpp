#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/verdict_view.hpp"
#include "judge/batch/package_result.hpp"
#include "process/child/cores.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

Purpose purpose_of_test(const Settings& settings) {
    using enum Purpose::Solutions;
    return {settings.solutions.names_a_program() ? none
            : settings.cases.paths.empty()       ? all
                                                 : first,
            Purpose::Cases::stored_and_planned, /*judges=*/true};
}

/// The least that a shard can take of a problem.
enum class Piece : std::uint8_t { one_case, solution, problem };

Piece piece_of(const Selection& selection, const TestOptions& options) {
    if (selection.infers_time_limit()) return Piece::problem;  // two shards would infer two limits
    // Groups and --fail-fast need all of a solution's cases in one shard.
    return selection.has_groups() || options.fail_fast ? Piece::solution : Piece::one_case;
}

/// What this run judges: all of a batch, unless it is one of several shards.
struct Work {
    std::vector<Selection> selections;            ///< with only the solutions that it has cases for
    std::vector<std::vector<std::size_t>> cases;  ///< for each of those solutions in turn
    std::vector<std::uint32_t> pieces;            ///< for each of those cases, its `Result::piece`

    void add(const Selection& whole, Piece piece, ShardDealer& dealer) {
        Selection& own = selections.emplace_back(whole);
        own.solutions.clear();
        if (whole.solutions.empty()) return;
        bool is_taken = piece == Piece::problem && dealer.takes(whole.problem->id);
        for (const Solution& solution : whole.solutions) {
            if (piece == Piece::solution) is_taken = dealer.takes(solution.name);
            std::vector<std::size_t> taken;
            for (std::size_t i = 0; i < whole.cases.size(); ++i) {
                if (piece == Piece::one_case) is_taken = dealer.takes("");
                if (!is_taken) continue;
                taken.push_back(i);
                pieces.push_back(dealer.piece());
            }
            if (taken.empty()) continue;
            own.solutions.push_back(solution);
            cases.push_back(std::move(taken));
        }
    }
};

Work take_work(const std::vector<Selection>& selections, const TestOptions& options,
               ShardDealer& dealer) {
    Work work;
    for (const Selection& selection : selections) {
        const std::string& id = selection.problem->id;
        const Piece piece = piece_of(selection, options);
        if (selection.cases.empty()) log::warning("{} has no samples", id);
        if (selection.solutions.empty()) log::warning("{} has no solutions", id);
        if (piece == Piece::problem && selections.size() == 1 && dealer.is_sharing()) {
            log::warning(
                "shard 1 takes all of {}, to infer one time limit; give --time-limit to share it "
                "out",
                id);
        }
        work.add(selection, piece, dealer);
    }
    if (!dealer.dealt_nothing()) return work;
    throw Error("there {}", std::ranges::any_of(selections, &Selection::has_groups)
                                ? "is nothing to judge; give a --solution"
                                : "are no cases to run; give some with --cases");
}

std::unique_ptr<SkipRule> choose_skip_rule(const PreparedProblem& problem,
                                           const PreparedSolution& solution,
                                           const TestOptions& options) {
    // --fail-fast spares a solution with declared results, which later cases may confirm or refute.
    if (options.fail_fast && solution.claims.expectations.empty()) {
        return std::make_unique<FailFast>();
    }
    if (!problem.has_groups() || options.all_cases) return nullptr;
    return std::make_unique<SettledResult>(problem, solution);
}

std::vector<Assignment> assign(const std::vector<PreparedProblem>& problems,
                               std::vector<std::vector<std::size_t>> cases,
                               const TestOptions& options) {
    std::vector<Assignment> assignments;
    for (const PreparedProblem& problem : problems) {
        for (const PreparedSolution& solution : problem.solutions) {
            assignments.push_back({&problem, &solution, std::move(cases.at(assignments.size())),
                                   choose_skip_rule(problem, solution, options)});
        }
    }
    return assignments;
}

/// Turns judgements into rows, and grades each solution of a package after its last.
class Recorder {
public:
    Recorder(const Workspace& workspace, const std::vector<std::uint32_t>& pieces,
             VerdictView& view, Results& results)
        : executor_(workspace), next_piece_(pieces.begin()), view_(view), results_(results) {}

    void record(const Assignment& assignment, std::size_t index, Judgement judgement) {
        const Case& judged = assignment.problem->cases[index];
        const bool is_first = index == assignment.cases.front();
        // A compiler's message is the same for every case.
        if (judgement.verdict == Verdict::compile_error && !is_first) judgement.diagnostics = {};
        if (is_first) judgements_.clear();
        if (solver_.str() != assignment.solution->name) solver_ = assignment.solution->name;
        if (assignment.problem->has_groups()) judgements_.push_back(judgement);
        Result row{assignment.problem->id, solver_, judged.name, std::move(judgement)};
        row.groups = judged.groups;
        row.piece = *next_piece_++;
        view_.add(results_.rows.emplace_back(std::move(row)));
        if (index == assignment.cases.back() && judgements_.size() == assignment.cases.size()) {
            grade(assignment);
        }
    }

private:
    void grade(const Assignment& assignment) {
        const SolutionResult& result = results_.graded.emplace_back(
            grade_solution(executor_, *assignment.problem, *assignment.solution, judgements_));
        for (Result& row : std::span(results_.rows).last(judgements_.size())) {
            row.is_as_declared =
                assignment.solution->claims.is_in_package && result.as_expected != false;
        }
    }

    WorkerExecutor executor_;
    std::vector<std::uint32_t>::const_iterator next_piece_;
    VerdictView& view_;
    Results& results_;
    SharedText solver_;
    std::vector<Judgement> judgements_;
};

bool leaves_validators_unused(const Problem& problem) {
    return !problem.plugin() && !problem.generation.validators.empty();
}

}  // namespace

ExitCode execute(const TestOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    const Settings& settings = options.batch.settings;
    const std::size_t jobs = settings.jobs.value_or(usable_cores());
    log::detail("running {} at once", count_of(jobs, "case"));
    ReportWriter writer(options.batch.reports);
    Workspace workspace;
    const Batch batch = load_batch(options.batch.problems, settings, catalog, workspace);
    const auto selections = batch.select_each(settings, purpose_of_test(settings));
    if (!settings.solutions.names_a_program() &&
        std::ranges::any_of(batch.problems, leaves_validators_unused)) {
        log::info("the inputs are taken as valid; tasks validate runs a package's validators");
    }
    ShardDealer dealer(options.batch.shard, selections,
                       format("test {} {}", options.fail_fast, options.all_cases));
    Work work = take_work(selections, options, dealer);
    // No report may replace what another shard has to read.
    if (dealer.is_sharing()) {
        for (const Selection& selection : selections) writer.outputs().protect(selection);
    }
    const auto problems = prepare(work.selections, workspace, writer.outputs());
    const auto assignments = assign(problems, std::move(work.cases), options);

    Results results{{begin_run("test", dealer.shard())}, batch.unloadable};
    results.rows.reserve(results.rows.size() +
                         work.pieces.size());  // growing would hold them twice
    results.runs.front().groups = selections.back().points;
    results.runs.front().fail_fast = options.fail_fast;
    results.runs.front().tools = tools_of(problems);
    for (const Solution& solution : selections.back().solutions) {
        if (solution.start_file.empty()) continue;
        results.runs.front().start_files[solution.name] = solution.start_file;
    }
    VerdictView view(writer.console(), assignments, !results.rows.empty());
    for (const Result& row : results.rows) view.add(row);
    Recorder recorder(workspace, work.pieces, view, results);
    const BatchListener listener{std::bind_front(&Recorder::record, &recorder),
                                 std::bind_front(&VerdictView::show_progress, &view)};
    const std::size_t unused = batch.given ? batch.given->other_files : 0;
    const auto others = unused == 0 ? "" : format("; {} not used", count_of(unused, "file"));
    return run_batch(
        results, writer, [&] { judge_in_parallel(assignments, workspace, jobs, listener); },
        [&] {
            view.finish(results, results.exit_code(),
                        format("{} ({})", others, format_seconds(clock.seconds())));
        });
}

}  // namespace host
