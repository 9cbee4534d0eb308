#include "base/log.hpp"
#include "base/write_file.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "judge/evaluator.hpp"
#include "plugin/library.hpp"
#include "problems/plugin_problem.hpp"
#include "process/fork_executor.hpp"
#include "process/in_process.hpp"

namespace host {

ExitCode execute(const RunOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    const PluginFile plugin = catalog.find(options.problem);
    InputOptions source = options.input;
    Path destination = options.output;
    if (options.files) {
        const std::string id = plugin.id.empty() ? load_plugin_problem(plugin).id : plugin.id;
        source.file = id + ".in";
        destination = id + ".out";
    }
    const Solution solver{options.solver,
                          PluginFunction{plugin, PluginFunction::Role::solver, options.solver}};
    prepare_output(destination, solver.program, &source);
    const Input input = read_input(source, [&] {
        Problem problem = load_plugin_problem(plugin);
        std::ignore = problem.solution(options.solver);
        return problem;
    });

    const SolutionLimits limits = chosen_limits(options.limits);
    const auto deliver = [&](const RunResult& run) {
        const auto who = format("{}: the solver{}", plugin.path.native(),
                                solver.name.empty() ? "" : format(" '{}'", solver.name));
        require_success(run, limits, who, input);
        if (run.printed) {
            log::warning("{} printed to standard output, which is not part of its answer", who);
        } else if (options.in_process && run.output.empty()) {
            log::warning(
                "the answer is empty; what a solver prints to std::cout is not part of it");
        }
        write_file(destination.value_or("-"), run.output);
        log::info("{}: solve {}, total {}, peak memory {}", options.problem,
                  format_seconds(run.call_s), format_seconds(clock.seconds()),
                  format_bytes(run.usage.memory_bytes));
    };
    if (options.in_process) {
        run_in_process(load_plugin, {solver.program}, input.text, deliver);
    } else {
        // None of the problem's own settings apply here, so it is not loaded a second time.
        ForkExecutor executor(load_plugin);
        deliver(Evaluator(executor, Problem()).run(solver, input.text, limits));
    }
    return ExitCode::success;
}

}  // namespace host
