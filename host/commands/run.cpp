#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "judge/evaluator.hpp"
#include "judge/failure.hpp"
#include "plugin/library.hpp"
#include "prepare/prepare.hpp"
#include "problems/load.hpp"
#include "problems/plugin_problem.hpp"
#include "process/fork_executor.hpp"
#include "process/in_process.hpp"
#include "process/worker/worker_executor.hpp"
#include "toolchain/languages.hpp"

namespace host {
namespace {

/// With `--files`, the input and the output are named after the problem.
RunOptions with_files_named(RunOptions options, const std::function<std::string()>& stem) {
    if (!options.files) return options;
    const std::string name = stem();
    options.input.file = name + ".in";
    options.output = name + ".out";
    return options;
}

void log_timing(const std::string& name, const RunResult& run, double solve_s,
                const Stopwatch& clock) {
    log::info("{}: solve {}, total {}, peak memory {}", name, format_seconds(solve_s),
              format_seconds(clock.seconds()), format_bytes(run.usage.memory_bytes));
}

void run_plugin(const RunOptions& asked, const PluginFile& plugin, const Stopwatch& clock) {
    if (asked.sanitize && plugin.source.empty()) {
        throw Error("--sanitize is for a source file or a project folder");
    }
    const RunOptions options = with_files_named(
        asked, [&] { return plugin.id.empty() ? load_plugin_problem(plugin).id : plugin.id; });
    const Solution solver{options.solver,
                          PluginFunction{plugin, PluginFunction::Role::solver, options.solver}};
    prepare_output(options.output, solver.program, &options.input);
    FileText input = open_input(options.input, [&] {
        Problem problem = load_plugin_problem(plugin);
        std::ignore = problem.solution(options.solver);
        return problem;
    });

    const SolutionLimits limits = chosen_limits(options.limits);
    SharedOutput output;
    const auto deliver = [&](RunResult run) {
        input.require_unchanged();
        if (!options.in_process) run.fail_if_it_printed_instead(output.view());
        const auto who = format("{}: the solver{}", plugin.name(),
                                solver.name.empty() ? "" : format(" '{}'", solver.name));
        if (plugin.is_sanitized() && run.status == RunStatus::crashed) {
            const auto fault = summarise_sanitizer_report(run.diagnostics, plugin.folder);
            if (fault) throw Failure("{} failed: {}", who, *fault);
        }
        if (!run.ok()) require_success(run, limits, who, input.view(), input.name());
        if (run.printed) {
            log::warning("{} printed to standard output, which is not part of its answer", who);
        } else if (options.in_process && output.view().empty()) {
            log::warning(
                "the answer is empty; what a solver prints to std::cout is not part of it");
        }
        write_file(options.output.value_or("-"), output.view());
        log_timing(plugin.source.empty() ? options.problem : plugin.name(), run, run.call_s, clock);
    };
    // None of the problem's own settings apply here, so it is not loaded a second time.
    const Job job{solver.program, with_room_for_input(limits.values, solver.program, input.size())};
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

void require_built(const Solution& solution) {
    const auto* const failure = std::get_if<BuildFailure>(&solution.program);
    if (!failure) return;
    if (!failure->is_the_sources) throw Error("{}: {}", solution.name, failure->reason);
    print_stderr(printable_lines(failure->complaint));
    throw Failure("{} does not compile: {}", solution.name, failure->reason);
}

/// Builds and runs the problem's one solution.
void run_program(const RunOptions& options, Problem& problem, Workspace& workspace,
                 const Stopwatch& clock) {
    if (options.in_process) throw Error("--in-process is for a plugin");
    Solution& solution = problem.solutions.front();
    std::get<Source>(solution.program).sanitized = options.sanitize;
    const Outputs outputs = prepare_output(options.output, solution.program, &options.input);
    const auto tools = prepare({&problem, 1}, workspace, {options.unconfined, 1, &outputs});
    require_built(solution);

    const Input input = read_input(options.input, [&] { return problem; });
    const std::size_t rules =
        options.input.sample ? problem.sample(*options.input.sample).rules : 0;
    WorkerExecutor executor(workspace, ErrorOutput::shown);
    const auto [run, judgement] =
        Evaluator(executor, problem)
            .evaluate(solution, {input.text, std::nullopt, rules}, chosen_limits(options.limits));
    if (judgement.verdict == Verdict::error) throw Error("{}: {}", solution.name, judgement.detail);
    if (judgement.verdict != Verdict::unchecked) {
        throw Failure("{}: {}", solution.name, judgement.detail);
    }
    if (likely_output_file(run)) {
        throw Failure("{} printed nothing, and what it wrote to a file is not kept; try --files",
                      solution.name);
    }
    write_file(options.output.value_or("-"), run.output);
    log_timing(format("{} ({})", solution.name, tools.begin()->second), run, run.usage.wall_s,
               clock);
}

void run_source(const RunOptions& asked, const Stopwatch& clock) {
    if (asked.input.sample || !asked.solver.empty() || asked.in_process) {
        throw Error("--sample, --solver and --in-process are for a problem, not a source file");
    }
    const RunOptions options =
        with_files_named(asked, [&] { return fs::path(asked.problem).stem(); });
    Problem problem;
    if (options.files) problem.io = {options.input.file.value(), options.output.value()};
    problem.solutions = {{options.problem, Source{fs::absolute(options.problem)}}};
    Workspace workspace;
    run_program(options, problem, workspace, clock);
}

/// One of a package's programs, or of a project's submissions.
void run_shipped(const RunOptions& asked, const Catalog& catalog, const Stopwatch& clock) {
    Workspace workspace;
    PackageReader reader(workspace);
    Problem package = names_packages(asked.problem)
                          ? load_one_package(asked.problem, reader)
                          : load_and_announce(catalog.find(asked.problem));
    if (package.interactor || package.most_passes > 1) {
        throw Error("{} is {}, so an input alone has no answer; use tasks test", package.id,
                    package.interactor ? "interactive" : "multi-pass");
    }
    RunOptions options = with_files_named(asked, [&] { return package.id; });
    if (plugin_of(package)) prepare_output(options.output, package.solution("").program, nullptr);
    Problem problem;
    problem.solutions = {options.solver.empty()
                             ? package.required(package.reference, "accepted solution")
                             : package.solution(options.solver)};
    problem.io = package.io;
    problem.case_rules = package.case_rules;
    if (options.input.sample) {
        problem.cases = {package.sample(*std::exchange(options.input.sample, 1))};
        problem.case_generators = package.case_generators;
    }
    run_program(options, problem, workspace, clock);
}

/// An id has no dot, so it is never taken for a file.
bool is_source_file(const std::string& problem) {
    const fs::path path = problem;
    std::error_code unknown;
    return path.has_extension() && path.extension() != ".so" &&
           fs::is_regular_file(path, unknown) && languages().of_file(path) &&
           !named_plugin_source(problem);
}

bool names_a_submission(const RunOptions& options) {
    return options.solver.find('/') != std::string::npos && named_plugin_source(options.problem);
}

}  // namespace

ExitCode execute(const RunOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    if (options.sanitize && options.in_process) {
        throw Error("--sanitize needs a process of its own; leave out --in-process");
    }
    if (is_source_file(options.problem)) {
        run_source(options, clock);
    } else if (names_packages(options.problem) || names_a_submission(options)) {
        run_shipped(options, catalog, clock);
    } else {
        run_plugin(options, catalog.find(options.problem), clock);
    }
    return ExitCode::success;
}

}  // namespace host
