#include <algorithm>

#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "generate/inputs.hpp"
#include "judge/read_case.hpp"
#include "model/names.hpp"
#include "plugin/library.hpp"
#include "prepare/prepare.hpp"
#include "problems/load.hpp"
#include "problems/plugin_problem.hpp"
#include "process/child/cores.hpp"
#include "process/fork_executor.hpp"
#include "process/worker/pool.hpp"

namespace host {
namespace {

ExitCode validate_files(Executor& executor, const Problem& problem, const Limits& limits,
                        const ValidateOptions& options) {
    ExitCode code = ExitCode::success;
    for (const auto& file : options.files.empty() ? Words{"-"} : options.files) {
        try {
            const auto [name, text] = read_input(
                {file, std::nullopt, options.raw_input || options.strict}, [&] { return problem; });
            if (const auto fault = find_input_fault(executor, problem, limits, {text}, name)) {
                throw Failure("{}", *fault);
            }
            print(format("{}: valid\n", printable(name)));
        } catch (const Error& error) {
            log::error("{}", error.what());
            code = std::max(code, error.code());
        }
    }
    return code;
}

/// Throws unless some validator can be run, and all that can be were built.
void require_validators(const Problem& problem) {
    bool can_run_one = false;
    for (const Validator& validator : problem.validators) {
        if (!validator.program) {
            log::warning("{}: skipping {}, a kind that cannot be run", problem.id, validator.name);
        } else if (const auto* const failure = std::get_if<BuildFailure>(&*validator.program)) {
            throw Error("{}: {} cannot be built: {}", problem.id, validator.name, failure->reason);
        }
        can_run_one = can_run_one || validator.program;
    }
    if (can_run_one) return;
    throw Error("{} has no validator{}", problem.id,
                problem.validators.empty() ? "" : " that can be run");
}

ExitCode validate_cases(const Problem& problem, const Workspace& workspace) {
    const auto& cases = problem.cases;
    std::vector<std::pair<ExitCode, std::string>> faults(cases.size());
    SharedProgress progress(cases.size());
    const auto validate = [&](Executor& executor, std::size_t i) {
        const std::string name = format("{} {}", problem.id, cases[i].name);
        progress.begin_one(name);
        try {
            const auto fault = find_input_fault(executor, problem, reference_limits(problem).values,
                                                read_case(cases[i], problem.raw_input), name);
            if (fault) faults[i] = {ExitCode::failure, *fault};
        } catch (const Error& error) {
            faults[i] = {ExitCode::error, format("{}: {}", name, error.what())};
        }
    };
    for_each_in_parallel(cases.size(), usable_cores(), workspace, validate);
    progress.erase();

    ExitCode code = ExitCode::success;
    std::size_t valid = cases.size();
    for (const auto& [severity, message] : faults) {
        if (severity == ExitCode::success) continue;
        log::error("{}", message);
        code = std::max(code, severity);
        --valid;
    }
    print(format("{}: {} of {} valid\n", printable(problem.id), with_commas(valid),
                 count_of(cases.size(), "input")));
    return code;
}

void keep_only_what_validates(Problem& problem, const ValidateOptions& options) {
    // A Kattis judge hands on the stored bytes, whereas Polygon's depend on where they were packed.
    problem.raw_input =
        options.raw_input || options.strict ||
        std::ranges::count(problem.validators, Protocol::kattis, &Validator::protocol) > 0;
    problem.solutions.clear();
    problem.timing_solutions.clear();
    problem.reference.reset();
    problem.checker = Comparison();
    problem.interactor.reset();
    problem.grader.reset();
    if (!options.files.empty()) problem.cases.clear();
}

ExitCode validate_packages(const ValidateOptions& options, const Catalog& catalog) {
    if (options.group) throw Error("--group is for a plugin's plan; a package knows its groups");
    Workspace workspace;
    PackageReader reader(workspace);
    Loaded loaded = options.files.empty() ? load_problems({options.problem}, catalog, reader)
                                          : Loaded{{load_one_package(options.problem, reader)}};
    for (const Result& row : loaded.unloadable) log::error("{}", row.judgement.detail);
    ExitCode code = loaded.unloadable.empty() ? ExitCode::success : ExitCode::error;
    for (Problem& problem : loaded.problems) keep_only_what_validates(problem, options);
    prepare(loaded.problems, workspace, {});
    WorkerExecutor executor(workspace);
    for (const Problem& problem : loaded.problems) {
        try {
            require_validators(problem);
            const Limits limits = reference_limits(problem).values;
            code = std::max(code, options.files.empty()
                                      ? validate_cases(problem, workspace)
                                      : validate_files(executor, problem, limits, options));
        } catch (const Error& error) {
            log::error("{}", error.what());
            code = ExitCode::error;
        }
    }
    return code;
}

}  // namespace

ExitCode execute(const ValidateOptions& options, const Catalog& catalog) {
    if (names_packages(options.problem)) return validate_packages(options, catalog);
    Problem problem = load_plugin_problem(catalog.find(options.problem));
    require_validators(problem);
    std::get<PluginFunction>(problem.validators.front().program.value()).strict = options.strict;
    if (options.group) {
        const auto& group = find_named(problem.plan, *options.group, problem.id, "group");
        problem.case_rules.front().validator_arguments = {{group.name}};
    }
    ForkExecutor executor(load_plugin);
    return validate_files(executor, problem, {}, options);
}

}  // namespace host
