#include "base/files/used_files.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/shards.hpp"
#include "commands/shared/stressed.hpp"
#include "commands/shared/verdict_view.hpp"
#include "commands/shared/watch.hpp"
#include "judge/batch/package_result.hpp"
#include "prepare/reuse.hpp"
#include "problems/solutions/paths.hpp"
#include "process/child/cores.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

bool is_one_solution(const std::string& path) {
    const log::Muted muted;
    return !is_folder(path) || solutions_at({path}).size() == 1;
}

Purpose purpose_of_test(const BatchProblem& member) {
    const Settings& settings = member.settings();
    const auto& [solvers, paths, commands, download] = settings.solutions;
    // Running one solution again is how people find that it is flaky.
    const bool is_named_alone = solvers.size() + paths.size() + commands.size() == 1 &&
                                (paths.empty() || is_one_solution(paths[0]));
    using enum Purpose::Solutions;
    return {settings.solutions.names_a_program() ? none
            : settings.cases.paths.empty()       ? all
                                                 : first,
            Purpose::Cases::stored_and_planned, /*judges=*/true, /*validates=*/false,
            /*remembers_runs=*/!is_named_alone};
}

/// For each problem of the batch in turn.
using OptionsOfEach = std::vector<const TestOptions*>;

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

Work take_work(const std::vector<Selection>& selections, const OptionsOfEach& options,
               ShardDealer& dealer) {
    Work work;
    for (const Selection& selection : selections) {
        const std::string& id = selection.problem->id;
        const Piece piece = piece_of(selection, *options[work.selections.size()]);
        if (selection.cases.empty()) {
            log::warning("{} has no {}", id, selection.given ? "cases of its own" : "samples");
        }
        if (selection.solutions.empty()) log::warning("{} has no solutions", id);
        if (piece == Piece::problem && selections.size() == 1 && dealer.is_sharing()) {
            log::warning(
                "shard 1 takes all of {}, to infer one time limit; give --time-limit to share it "
                "out",
                id);
        }
        work.add(selection, piece, dealer);
    }
    return work;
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
                               const OptionsOfEach& options) {
    std::vector<Assignment> assignments;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const PreparedProblem& problem = problems[i];
        for (const PreparedSolution& solution : problem.solutions) {
            assignments.push_back({&problem, &solution, std::move(cases.at(assignments.size())),
                                   choose_skip_rule(problem, solution, *options[i])});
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
        if (is_first) {
            judgements_.clear();
            excerpts_kept_ = 0;
        }
        // A solution may fail on a hundred thousand cases.
        constexpr std::size_t most_excerpts = 100;
        if (judgement.evidence && ++excerpts_kept_ > most_excerpts) judgement.evidence = {};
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
    std::size_t excerpts_kept_ = 0;
};

bool leaves_validators_unused(const BatchProblem& member) {
    return !member.settings().solutions.names_a_program() && !member.problem.plugin() &&
           !member.problem.generation.validators.empty();
}

Run describe_run(const std::vector<Selection>& selections, const OptionsOfEach& options,
                 Shard shard) {
    Run run = begin_run("test", std::move(shard));
    for (std::size_t i = 0; i < selections.size(); ++i) {
        for (GroupPoints group : selections[i].points) {
            if (selections.size() > 1) group.problem = selections[i].problem->id;
            run.groups.push_back(std::move(group));
        }
        for (const Solution& solution : selections[i].solutions) {
            if (!solution.start_file.empty()) run.start_files[solution.name] = solution.start_file;
        }
        run.fail_fast = run.fail_fast || options[i]->fail_fast;
    }
    return run;
}

/// Passing those earns no mark.
bool is_on_samples(const BatchProblem& member) {
    if (member.place.kind == Place::Kind::solution || member.settings().cases.only_samples) {
        return true;
    }
    return !member.given && member.problem.plugin() && member.problem.generation.plan.empty();
}

/// For the first failure that is too large to read, if `stress` could make it small.
void suggest_shrinking(const Results& results, const Batch& batch) {
    for (const Result& row : results.rows) {
        const auto& evidence = row.judgement.evidence;
        const bool is_wrong = row.judgement.verdict == Verdict::wrong_answer ||
                              row.judgement.verdict == Verdict::runtime_error;
        if (!is_wrong || row.is_as_declared || !evidence || !evidence->input ||
            !evidence->input->is_cut()) {
            continue;
        }
        const auto member = std::ranges::find(
            batch.members(), row.problem, [](const BatchProblem& each) { return each.problem.id; });
        if (const auto command = command_to_shrink(*member, row.solver.str())) {
            return log::info("for a small input that fails: {}", *command);
        }
    }
}

std::string remark_on_unused_files(const Batch& batch) {
    std::size_t unused = 0;
    for (const BatchProblem& member : batch.members()) {
        if (member.given) unused = std::max(unused, member.given->other_files);
    }
    return unused == 0 ? "" : format("; {} not used", count_of(unused, "file"));
}

std::string remark_on_reuse(const Results& results) {
    const auto reused = std::ranges::count_if(
        results.rows, [](const Result& row) { return row.judgement.is_reused; });
    return reused == 0 ? ""
                       : format("; {} reused", count_of(static_cast<std::size_t>(reused), "run"));
}

}  // namespace

ExitCode execute(const TestOptions& options, const Context& context) {
    if (options.watch && !is_being_watched()) {
        watch_and_run_again(context.arguments(), options.batch.reports);
    }
    const Stopwatch clock;
    const Settings& settings = options.batch.settings;
    const std::size_t jobs = settings.jobs.value_or(usable_cores());
    log::detail("running {} at once", count_of(jobs, "case"));
    ReportWriter writer(options.batch.reports, options.baseline, options.feedback);
    Workspace workspace;
    PackageReader reader(workspace);
    Batch batch(choose_places(options.batch.problems, settings, context.catalog(), reader),
                context);
    batch.load(reader);
    const auto& download = settings.solutions.download;
    Roster roster = download ? batch.hand_in(*download, reader, workspace) : Roster();
    const auto selections = batch.select_each(purpose_of_test);
    OptionsOfEach own_options;
    for (const BatchProblem& member : batch.members()) {
        own_options.push_back(&std::get<TestOptions>(member.options));
    }
    if (std::ranges::any_of(batch.members(), leaves_validators_unused)) {
        log::info("the inputs are taken as valid; tasks validate runs a package's validators");
    }
    ShardDealer dealer(options.batch.shard, selections,
                       format("test {} {}", options.fail_fast, options.all_cases));
    Work work = take_work(selections, own_options, dealer);
    if (dealer.dealt_nothing() && batch.failures().empty()) {
        throw Error("there {}", std::ranges::any_of(selections, &Selection::has_groups)
                                    ? "is nothing to judge; give a --solution"
                                    : "are no cases to run; give some with --cases");
    }
    // No report may replace what another shard has to read.
    if (dealer.is_sharing()) {
        for (const Selection& selection : selections) writer.outputs().protect(selection);
    }
    const auto problems = prepare(work.selections, workspace, writer.outputs());
    auto assignments = assign(problems, std::move(work.cases), own_options);
    RunStore store(workspace, std::ranges::any_of(batch.members(), &Settings::is_fresh,
                                                  &BatchProblem::settings));
    for (Assignment& each : assignments) {
        const Selection& selection =
            selections[static_cast<std::size_t>(each.problem - problems.data())];
        if (selection.purpose.remembers_runs) store.attach(each, selection.settings->check);
    }

    Results results{{describe_run(selections, own_options, dealer.shard())}, batch.failures()};
    results.runs.front().roster = std::move(roster);
    results.runs.front().tools = tools_of(problems);
    // A vector that grew would hold every row twice for a moment.
    results.rows.reserve(results.rows.size() + work.pieces.size());
    VerdictView view(writer.console(), assignments, !results.rows.empty() || download,
                     std::ranges::all_of(batch.members(), is_on_samples));
    for (const Result& row : results.rows) view.add(row);
    Recorder recorder(workspace, work.pieces, view, results);
    const BatchListener listener{std::bind_front(&Recorder::record, &recorder),
                                 std::bind_front(&VerdictView::show_progress, &view)};
    return run_batch(
        results, writer,
        [&] {
            judge_in_parallel(assignments, workspace, jobs, listener);
            store.save();
        },
        [&] {
            view.finish(results, remark_on_unused_files(batch) + remark_on_reuse(results),
                        clock.seconds());
            if (!download) suggest_shrinking(results, batch);
        });
}

}  // namespace host
