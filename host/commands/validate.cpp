#include <algorithm>

#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/single.hpp"
#include "generate/inputs.hpp"
#include "judge/read_case.hpp"
#include "model/names.hpp"
#include "plugin/library.hpp"
#include "prepare/prepare.hpp"
#include "problems/plugin_problem.hpp"
#include "process/child/fork_executor.hpp"
#include "process/worker/pool.hpp"

namespace host {
namespace {

ExitCode validate_files(const Inputs& inputs, const ValidateOptions& options) {
    ExitCode code = ExitCode::success;
    for (const auto& file : options.files.empty() ? Words{"-"} : options.files) {
        try {
            const auto [name, text] =
                read_input({file, std::nullopt, options.raw_input || options.strict});
            if (const auto fault =
                    inputs.find_fault({text}, name, {options.strict, options.group})) {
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
void require_validators(const PreparedProblem& problem) {
    bool can_run_one = false;
    for (const auto& validator : problem.validators) {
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

ExitCode validate_cases(const PreparedProblem& problem, const Workspace& workspace,
                        bool is_strict = false) {
    const auto& cases = problem.cases;
    std::vector<std::pair<ExitCode, std::string>> faults(cases.size());
    SharedProgress progress(cases.size());
    const auto validate = [&](Executor& executor, std::size_t i) {
        const std::string name = format("{} {}", problem.id, cases[i].name);
        progress.begin_one(name);
        // Making a plan's case includes validating it.
        if (const auto* const fault = std::get_if<CaseFault>(&cases[i].data);
            fault && problem.validates_by_plugin()) {
            faults[i] = {ExitCode::failure, format("{}: {}", name, fault->message)};
            return;
        }
        try {
            const auto fault =
                Inputs(executor, problem)
                    .find_fault(read_case(cases[i], problem.raw_input), name, {is_strict});
            if (fault) faults[i] = {ExitCode::failure, *fault};
        } catch (const Error& error) {
            faults[i] = {ExitCode::error, format("{}: {}", name, error.what())};
        }
    };
    for_each_in_parallel(cases.size(), std::nullopt, workspace, validate);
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

ExitCode validate_package(const Problem& problem, const ValidateOptions& options) {
    const bool is_raw = options.raw_input || options.strict || problem.validates_raw_bytes();
    const auto cases = options.files.empty() ? Purpose::Cases::stored : Purpose::Cases::none;
    Workspace workspace;
    const PreparedProblem prepared = prepare(problem, {.cases = {.raw_input = is_raw}},
                                             {.cases = cases, .validates = true}, workspace);
    require_validators(prepared);
    if (options.files.empty()) return validate_cases(prepared, workspace);
    WorkerExecutor executor(workspace);
    return validate_files(Inputs(executor, prepared), options);
}

ExitCode validate_packages(const ValidateOptions& options, const Context& context) {
    if (options.group) throw Error("--group is for a plugin's plan; a package knows its groups");
    const Workspace workspace;
    PackageReader reader(workspace);
    const Catalog& catalog = context.catalog();
    Batch batch(options.files.empty()
                    ? choose_places({options.problem}, options.settings, catalog, reader)
                    : std::vector{find_one_place(options.problem, catalog, reader)},
                context);
    batch.load(reader);
    ExitCode code = batch.report_failures();
    for (const BatchProblem& member : batch.members()) {
        try {
            code = std::max(code, validate_package(member.problem, options));
        } catch (const Error& error) {
            log::error("{}", error.what());
            code = ExitCode::error;
        }
    }
    return code;
}

}  // namespace

ExitCode execute(const ValidateOptions& options, const Context& context) {
    if (names_packages(options.problem)) return validate_packages(options, context);
    const Problem problem =
        load_plugin_problem(context.catalog().find(options.problem, options.settings.build));
    // A terminal or /dev/null gives no input.
    const bool takes_own_cases =
        options.files.empty() && !options.group && fs::is_character_file("/dev/stdin");
    Workspace workspace;
    const PreparedProblem prepared = prepare(
        problem, {},
        {.cases = takes_own_cases ? Purpose::Cases::stored_and_planned : Purpose::Cases::none,
         .validates = true},
        workspace);
    require_validators(prepared);
    if (takes_own_cases) return validate_cases(prepared, workspace, options.strict);
    if (options.group) find_named(problem.generation.plan, *options.group, problem.id, "group");
    ForkExecutor executor(load_plugin);
    return validate_files(Inputs(executor, prepared, {}), options);
}

}  // namespace host
