#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "generate/inputs.hpp"
#include "plugin/library.hpp"
#include "prepare/generators.hpp"
#include "prepare/prepare.hpp"
#include "problems/plugin_problem.hpp"
#include "process/fork_executor.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

std::string generate_by_program(Problem problem, GeneratorCall origin, const Outputs& outputs) {
    Workspace workspace;
    prepare({&problem, 1}, workspace, {.outputs = &outputs});
    require_generators_and_reference(problem);
    WorkerExecutor executor(workspace);
    return Inputs(executor, problem, {}).generate({origin}).input;
}

}  // namespace

ExitCode execute(const GenOptions& options, const Catalog& catalog) {
    if (options.problem.empty() && !options.generator) {
        throw Error("name a PROBLEM, or give a --generator");
    }
    Problem problem =
        options.problem.empty() ? Problem() : load_plugin_problem(catalog.find(options.problem));
    problem.raw_input = true;
    if (options.generator) choose_generators(problem, {*options.generator}, options.size);
    problem.generators = {problem.generator()};
    const Generator& generator = problem.generator();
    const GeneratorCall origin{choose_seed(options.seed),
                               options.size.value_or(generator.sizes.max), 0, options.leans};
    problem.require_size(origin.size);
    const Outputs outputs = prepare_output(options.output, generator.program, nullptr);
    ForkExecutor executor(load_plugin);
    write_file(options.output.value_or("-"),
               is_plugin(generator.program) ? Inputs(executor, problem, {}).generate({origin}).input
                                            : generate_by_program(problem, origin, outputs));
    if (!options.seed) log::info("--seed {} gives this input again", origin.seed);
    return ExitCode::success;
}

}  // namespace host
