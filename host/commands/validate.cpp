#include <algorithm>

#include "base/log.hpp"
#include "base/terminal.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "judge/inputs.hpp"
#include "plugin/library.hpp"
#include "problems/plugin_problem.hpp"
#include "process/fork_executor.hpp"

namespace host {

ExitCode execute(const ValidateOptions& options, const Catalog& catalog) {
    const Problem problem = load_plugin_problem(catalog.find(options.problem));
    if (problem.validators.empty()) throw Error("{} has no validator", problem.id);
    ForkExecutor executor(load_plugin);
    const Inputs inputs(executor, problem, {});
    ExitCode code = ExitCode::success;
    for (const auto& file : options.files.empty() ? Words{"-"} : options.files) {
        try {
            const auto [name, text] = read_input({file, std::nullopt, options.raw_input},
                                                 [&]() -> const Problem& { return problem; });
            if (const auto fault = inputs.find_fault(text, name)) throw Failure("{}", *fault);
            print(format("{}: valid\n", printable(name)));
        } catch (const Error& error) {
            log::error("{}", error.what());
            code = std::max(code, error.code());
        }
    }
    return code;
}

}  // namespace host
