#include <unistd.h>
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "commands/commands.hpp"
#include "commands/shared/live.hpp"
#include "commands/shared/single.hpp"
#include "judge/evaluator.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"
#include "plugin/library.hpp"
#include "prepare/choices.hpp"
#include "prepare/prepare.hpp"
#include "problems/cases/folder.hpp"
#include "problems/load.hpp"
#include "problems/plugin_problem.hpp"
#include "process/child/fork_executor.hpp"
#include "process/worker/worker_executor.hpp"
#include "toolchain/languages.hpp"

namespace host {
namespace {

/// With `--files`, the input and the output are the user's files, named after the problem. A typed
/// `--files-as NAME` does the same if NAME.in is there, and no other input is named.
RunOptions with_files_named(RunOptions options, const std::function<std::string()>& stem) {
    FileSettings& files = options.settings.files;
    if (options.files) {
        files.stem = stem();
    } else if (std::ranges::count(options.typed, "--files-as", &TypedOption::name) == 0 ||
               options.input.file || options.input.sample || options.output ||
               !is_file(files.stem.value() + ".in")) {
        return options;
    }
    options.input.file = files.stem.value() + ".in";
    options.output = files.stem.value() + ".out";
    if (!options.files) {
        log::info("reading {}, and writing {}", *options.input.file, *options.output);
    }
    return options;
}

void log_timing(const std::string& name, const RunResult& run, double solve_s,
                const Stopwatch& clock) {
    log::info("{}: solve {}, total {}, peak memory {}", name, format_seconds(solve_s),
              format_seconds(clock.seconds()), format_bytes(run.usage.memory_bytes));
}

void run_plugin(const RunOptions& asked, const PluginFile& plugin, const Stopwatch& clock) {
    if (asked.settings.build.sanitize && plugin.source.empty()) {
        throw Error("--sanitize is for a source file or a project folder");
    }
    const RunOptions options = with_files_named(
        asked, [&] { return plugin.id.empty() ? load_plugin_problem(plugin).id : plugin.id; });
    const PluginFunction function{plugin, PluginFunction::Role::solver, options.solver};
    prepare_output(options.output, function, &options.input);
    FileText input = open_input(options.input, [&] {
        Problem problem = load_plugin_problem(plugin);
        std::ignore = problem.solution(options.solver);
        return problem;
    });

    // None of the problem's own settings apply here, so it is not loaded a second time.
    const PreparedSolution solver = prepare_solver(function, options.settings.limits);
    SharedOutput output;
    const auto deliver = [&](RunResult run) {
        input.require_unchanged();
        if (!options.in_process) run.fail_if_it_printed_instead(output.view());
        const auto who = format("{}: the solver{}", plugin.name(),
                                solver.name.empty() ? "" : format(" '{}'", solver.name));
        if (!run.ok()) {
            const Judgement failure =
                Evaluator::judge_failed(solver, run, solver.limits, input.view(), input.name());
            const bool is_report =
                run.status == RunStatus::crashed && failure.detail != run.message;
            throw_for(failure, is_report ? who + " failed:" : who);
        }
        if (run.printed) {
            log::warning("{} printed to standard output, which is not part of its answer", who);
        } else if (options.in_process && output.view().empty()) {
            log::warning(
                "the answer is empty; what a solver prints to std::cout is not part of it");
        }
        write_file(options.output.value_or("-"), output.view());
        log_timing(plugin.source.empty() ? options.problem : plugin.name(), run, run.call_s, clock);
    };
    const Job job = Evaluator::job_for(solver, input.size(), solver.limits);
    if (options.in_process) return run_in_process(load_plugin, job, input.view(), output, deliver);
    if (!plugin.is_sanitized()) {
        return deliver(
            ForkExecutor(load_plugin).run_into(output, job, [&] { return input.view(); }));
    }
    with_executor_for(plugin, [&](Executor& executor) {
        const RunResult run = executor.run(job, std::string(input.view()), {});
        output.append(run.output);
        deliver(run);
    });
}

void require_built(const PreparedSolution& solution) {
    const auto* const failure = std::get_if<BuildFailure>(&solution.program);
    if (!failure) return;
    if (!failure->is_compile_error) throw Error("{}: {}", solution.name, failure->reason);
    print_stderr(printable_lines(failure->complaint));
    throw Failure("{} does not compile: {}", solution.name, failure->reason);
}

bool is_played_by_hand(const RunOptions& options, const PreparedSolution& solution) {
    return !options.input.file && !options.input.sample && !options.output &&
           isatty(STDIN_FILENO) && solution.io.input_file.empty() &&
           solution.io.output_file.empty();
}

Evaluation play_by_hand(Executor& executor, const PreparedSolution& solution) {
    log::info("{} has started; Ctrl-D ends its input", solution.name);
    RunResult run = run_live(executor, Evaluator::job_for(solution, 0, solution.limits));
    Judgement judgement = run.ok() ? Judgement{Verdict::unchecked}
                                   : Evaluator::judge_failed(solution, run, solution.limits, "");
    return {std::move(run), std::move(judgement)};
}

/// Builds and runs one of the problem's solutions.
void run_program(const RunOptions& options, const Problem& problem, const Solution& chosen,
                 Workspace& workspace, const Stopwatch& clock) {
    if (options.in_process) throw Error("--in-process is for a plugin");
    const Settings settings{
        .solutions = {.solvers = {chosen.name}},
        .cases = {.sample = options.input.sample, .raw_input = options.input.raw},
        .limits = options.settings.limits,
        .build = options.settings.build,
        .unconfined = options.settings.unconfined};
    const PreparedProblem prepared =
        prepare(problem, settings, {}, workspace,
                prepare_output(options.output, chosen.program, &options.input));
    const PreparedSolution& solution = prepared.solutions.front();
    require_built(solution);

    WorkerExecutor executor(workspace, ErrorOutput::shown);
    const auto evaluate = [&] {
        CaseText text = options.input.sample ? read_case(prepared.cases[0], prepared.raw_input)
                                             : CaseText{read_input(options.input).text};
        text.answer.reset();
        return Evaluator(executor, prepared).evaluate(solution, text);
    };
    const auto [run, judgement] =
        is_played_by_hand(options, solution) ? play_by_hand(executor, solution) : evaluate();
    if (judgement.verdict == Verdict::error) throw Error("{}: {}", solution.name, judgement.detail);
    if (judgement.verdict != Verdict::unchecked) {
        throw Failure("{}: {}", solution.name, judgement.detail);
    }
    if (const auto file = likely_output_file(run)) {
        throw Failure(
            "{} printed nothing, and what it wrote to {} is not kept; try --files, or --files-as "
            "NAME",
            solution.name, file->native());
    }
    write_file(options.output.value_or("-"), run.output);
    log_timing(format("{} ({})", solution.name, prepared.tools.begin()->second), run,
               run.usage.wall_s, clock);
}

void run_source(const RunOptions& asked, const Stopwatch& clock) {
    if (!asked.solver.empty() || asked.in_process) {
        throw Error("--solver and --in-process are for a problem, not a source file");
    }
    const RunOptions options =
        with_files_named(asked, [&] { return fs::path(asked.problem).stem(); });
    Workspace workspace;
    Problem problem;
    problem.id = options.problem;
    problem.solution_rules.io = choose_io(
        problem, {.solutions = {.paths = {options.problem}}, .files = options.settings.files});
    problem.solutions = {{options.problem, Source{fs::absolute(options.problem)}}};
    if (const OwnCases own = options.input.sample ? cases_of_solution(options.problem) : OwnCases();
        !own.empty()) {
        problem.tests.cases = find_cases(own.paths).cases;
        for (Case& each : problem.tests.cases) each.is_sample = true;
    }
    run_program(options, problem, problem.solutions.front(), workspace, clock);
}

/// One of a package's programs, or of a project's submissions.
void run_from_package(const RunOptions& asked, const Catalog& catalog, const Stopwatch& clock) {
    Workspace workspace;
    PackageReader reader(workspace);
    const Problem problem = load_problem(find_one_place(asked.problem, catalog, reader), catalog,
                                         asked.settings.build, reader);
    if (!problem.judging.has_answers()) {
        throw Error("{} is {}, so an input alone has no answer; use tasks test", problem.id,
                    problem.judging.interactor ? "interactive" : "multi-pass");
    }
    if (asked.solver.empty() && !problem.reference) {
        throw Error("{} has no accepted solution", problem.id);
    }
    run_program(with_files_named(asked, [&] { return problem.id; }), problem,
                asked.solver.empty() ? *problem.reference : problem.solution(asked.solver),
                workspace, clock);
}

/// A debugger would not follow the solver into a process of its own.
bool is_being_debugged() {
    return !mentions(read_start("/proc/self/status", 4096), "TracerPid:\t0\n");
}

bool names_a_submission(const RunOptions& options) {
    return options.solver.find('/') != std::string::npos && named_declaration(options.problem);
}

}  // namespace

ExitCode execute(const RunOptions& options, const Context& context) {
    const Stopwatch clock;
    if (options.settings.build.sanitize && options.in_process) {
        throw Error("--sanitize needs a process of its own; leave out --in-process");
    }
    if (names_a_solution(options.problem)) {
        run_source(options, clock);
    } else if (names_packages(options.problem) || names_a_submission(options)) {
        run_from_package(options, context.catalog(), clock);
    } else {
        RunOptions adjusted = options;
        BuildOptions& build = adjusted.settings.build;
        adjusted.in_process =
            options.in_process || (build.debug && !build.sanitize && is_being_debugged());
        build.is_for_tools = adjusted.in_process;
        run_plugin(adjusted, context.catalog().find(options.problem, build), clock);
    }
    return ExitCode::success;
}

}  // namespace host
