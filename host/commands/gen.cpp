#include "base/log.hpp"
#include "base/write_file.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "judge/inputs.hpp"
#include "plugin/library.hpp"
#include "problems/plugin_problem.hpp"
#include "process/fork_executor.hpp"

namespace host {

ExitCode execute(const GenOptions& options, const Catalog& catalog) {
    Problem problem = load_plugin_problem(catalog.find(options.problem));
    problem.raw_input = true;
    if (options.generator)
        problem.generators = {problem.generator(problem.generator_index(*options.generator))};
    const GeneratorCall origin{choose_seed(options.seed),
                               options.size.value_or(problem.generator().sizes.max)};
    problem.require_size(origin.size);
    prepare_output(options.output, problem.generator().program, nullptr);
    ForkExecutor executor(load_plugin);
    write_file(options.output.value_or("-"),
               Inputs(executor, problem, {}).generate({origin}).input);
    if (!options.seed) log::info("--seed {} gives this input again", origin.seed);
    return ExitCode::success;
}

}  // namespace host
