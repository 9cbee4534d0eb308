#include "problems/plugin_problem.hpp"

#include "base/shell_words.hpp"
#include "plugin/client.hpp"
#include "plugin/library.hpp"
#include "process/fork_executor.hpp"

namespace host {

Problem load_plugin_problem(const PluginFile& file) {
    ForkExecutor executor(load_plugin);
    auto [run, problem] =
        ask_plugin(executor, PluginFunction{file}, default_limits, request::Describe());
    if (run.status == RunStatus::error) throw Error("{}", run.message);
    if (!run.ok()) throw Error("cannot load {}: it {}", file.path.native(), run.predicate());
    problem.argument = shell_quote(file.id.empty() ? file.path.native() : file.id);
    return std::move(problem);
}

}  // namespace host
