#include "base/files/write_file.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "judge/failure.hpp"
#include "model/names.hpp"
#include "plugin/library.hpp"
#include "problems/plugin_problem.hpp"
#include "process/child/fork_executor.hpp"

namespace host {

ExitCode execute(const CallOptions& options, const Context& context) {
    const Problem problem =
        load_plugin_problem(context.catalog().find(options.problem, options.settings.build));
    auto function = find_named(problem.commands, options.command, problem.id, "command").function;
    function.arguments = options.arguments;
    prepare_output(options.output, function, &options.input);
    const Input input = read_input(options.input, [&]() -> const Problem& { return problem; });
    RunResult run = ForkExecutor(load_plugin).run({function}, input.text, {});
    run.fail_if_it_printed_instead(run.output);
    if (run.status == RunStatus::refused && !run.offset) throw Failure("{}", run.message);
    if (!run.ok()) {
        throw_for(judge_failure(run, {}, input.text, input.name),
                  format("{}: the command '{}'", function.file.name(), function.name));
    }
    write_file(options.output.value_or("-"), run.output);
    return ExitCode::success;
}

}  // namespace host
