#include <unistd.h>

#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "generate/inputs.hpp"
#include "plugin/library.hpp"
#include "prepare/prepare.hpp"
#include "problems/plugin_problem.hpp"
#include "process/child/fork_executor.hpp"
#include "report/pictures.hpp"

namespace host {

ExitCode execute(const ExplainOptions& options, const Context& context) {
    const Problem problem =
        load_plugin_problem(context.catalog().find(options.problem, options.settings.build));
    if (!problem.illustrator) throw Error("{} has no picture", problem.id);
    prepare_output(options.svg, *problem.illustrator, &options.input);
    const Input input = read_input(options.input, [&]() -> const Problem& { return problem; });
    Workspace workspace;
    const PreparedProblem prepared = prepare(problem, {}, {}, workspace);
    ForkExecutor executor(load_plugin);
    const Explanation explanation = Inputs(executor, prepared, {}).explain(input.text, input.name);
    if (explanation.pictures.empty()) {
        log::warning("{} has no picture for this input", options.problem);
    }
    if (options.svg) {
        write_file(*options.svg, to_svg(explanation));
        if (options.svg != "-") log::info("wrote {}", *options.svg);
    } else {
        print(to_text(explanation, terminal_width(), Palette(STDOUT_FILENO)));
    }
    return ExitCode::success;
}

}  // namespace host
