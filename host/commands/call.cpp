#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "process/once.hpp"

namespace host {

ExitCode execute(const CallOptions& options, const Catalog& catalog) {
    const Manifest problem = describe(catalog.find(options.problem));
    const std::string& command = problem.command(options.command).name;
    prepare_output(options.output, options.input);
    const Input input = read_input(problem.file, options.input, [](const Manifest&) {});
    const RunResult outcome =
        run_once(problem.file, job::RunCommand{command, options.arguments}, input.text);
    if (outcome.ending == RunStatus::refused && !outcome.offset)
        throw Failure("{}", outcome.message);
    require_success(outcome, problem.file, format("the command '{}'", command), input);
    write_file(options.output.value_or("-"), outcome.output);
    return ExitCode::success;
}

}  // namespace host
