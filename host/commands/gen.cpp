#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "generate/drawn_generator.hpp"
#include "generate/inputs.hpp"
#include "plugin/library.hpp"
#include "prepare/prepare.hpp"
#include "problems/plugin_problem.hpp"
#include "process/child/fork_executor.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

ExitCode execute(const GenOptions& options, const Context& context) {
    if (options.problem.empty() && !options.generator) {
        throw Error("name a PROBLEM, or give a --generator");
    }
    Problem problem =
        options.problem.empty()
            ? Problem()
            : load_plugin_problem(context.catalog().find(options.problem, options.settings.build));
    if (!options.generator) problem = with_drawn_generator(std::move(problem));
    if (const auto caution = caution_on_drawn_inputs(problem); !caution.empty()) {
        log::info("{}", caution);
    }
    Settings settings{.cases = {.raw_input = true},
                      .generation = {.largest_size = options.size},
                      .build = options.settings.build};
    if (options.generator) settings.generation.generators = {*options.generator};
    Workspace workspace;
    const Outputs outputs(options.output ? Words{*options.output} : Words());
    const PreparedProblem prepared = prepare(problem, settings, {}, workspace, outputs);
    require_generator(prepared.generators, problem.id);
    require_built_generators(prepared);
    const PreparedGenerator& generator = prepared.generators.front();
    const GeneratorCall origin{choose_seed(options.seed),
                               options.size.value_or(generator.sizes.max), 0, options.leans};
    require_generator(std::vector{generator}, problem.id, origin.size);
    const auto generate = [&](const Inputs& inputs) {
        write_file(options.output.value_or("-"), inputs.generate({origin}).input);
    };
    if (is_plugin(generator.program)) {
        ForkExecutor executor(load_plugin);
        generate(Inputs(executor, prepared, {}));
    } else {
        WorkerExecutor executor(workspace);
        generate(Inputs(executor, prepared));
    }
    if (!options.seed) log::info("--seed {} gives this input again", origin.seed);
    return ExitCode::success;
}

}  // namespace host
