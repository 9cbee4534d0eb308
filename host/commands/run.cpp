#include "base/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "process/once.hpp"

namespace host {

ExitCode execute(const RunOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    const PluginFile plugin = catalog.find(options.problem);
    InputOptions source = options.input;
    Path destination = options.output;
    if (options.files) {
        const std::string id = plugin.id.empty() ? describe(plugin).id : plugin.id;
        source.file = id + ".in";
        destination = id + ".out";
    }
    prepare_output(destination, source);
    const Input input = read_input(plugin, source, [&](const Manifest& problem) {
        std::ignore = problem.solver(options.solver);
    });

    const auto deliver = [&](const RunResult& outcome) {
        require_success(
            outcome, plugin,
            options.solver.empty() ? "the solver" : format("the solver '{}'", options.solver),
            input);
        if (options.in_process && outcome.output.empty()) {
            log::warning(
                "the answer is empty; what a solver prints to std::cout is not part of it");
        }
        write_file(destination.value_or("-"), outcome.output);
        log::info("{}: solve {}, total {}, peak memory {}", options.problem,
                  format_seconds(outcome.call_s), format_seconds(clock.seconds()),
                  format_bytes(outcome.usage.memory_bytes));
    };
    const job::Solve job{options.solver};
    if (options.in_process) {
        run_in_process(plugin, job, input.text, deliver);
    } else {
        deliver(run_once(plugin, job, input.text,
                         Limits{options.limits.time_s, options.limits.memory_bytes}));
    }
    return ExitCode::success;
}

}  // namespace host
