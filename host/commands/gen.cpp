#include "base/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "process/once.hpp"

namespace host {

ExitCode execute(const GenOptions& options, const Catalog& catalog) {
    const PluginFile plugin = catalog.find(options.problem);
    const std::uint64_t seed = choose_seed(options.seed);
    const RunResult outcome = run_once(plugin, job::Generate{seed, options.size});
    require_success(outcome, plugin, format("with seed {}, the generator", seed), {});
    write_file(options.output.value_or("-"), outcome.output);
    if (!options.seed) log::info("--seed {} gives this input again", seed);
    return ExitCode::success;
}

}  // namespace host
