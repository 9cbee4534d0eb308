#include <unistd.h>

#include "base/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "process/once.hpp"
#include "process/wire.hpp"
#include "report/pictures.hpp"

namespace host {

ExitCode execute(const ExplainOptions& options, const Catalog& catalog) {
    const PluginFile plugin = catalog.find(options.problem);
    prepare_output(options.svg, options.input);
    const Input input = read_input(plugin, options.input, [](const Manifest& problem) {
        problem.require(problem.has_pictures, "picture");
    });
    const RunResult outcome = run_once(plugin, job::Explain(), input.text);
    require_success(outcome, plugin, "the picture's function", input);
    const auto explanation = wire::decode<Explanation>(outcome.output);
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
