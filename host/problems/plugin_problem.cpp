#include "problems/plugin_problem.hpp"

#include "base/shell_words.hpp"
#include "plugin/library.hpp"
#include "plugin/requests.hpp"
#include "problems/project_samples.hpp"
#include "process/fork_executor.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

namespace {

Problem ask_for_description(Executor& executor, const PluginFile& file) {
    auto [run, problem] =
        ask_plugin(executor, PluginFunction{file}, default_limits, request::Describe());
    if (run.status == RunStatus::error) throw Error("{}", run.message);
    if (!run.ok()) throw Error("cannot load {}: it {}", file.name(), run.predicate());
    return std::move(problem);
}

}  // namespace

const PluginFile* plugin_of(const Problem& problem) {
    if (problem.solutions.empty()) return nullptr;
    const auto* const function = std::get_if<PluginFunction>(&problem.solutions.front().program);
    return function ? &function->file : nullptr;
}

void with_executor_for(const PluginFile& file, const std::function<void(Executor&)>& work) {
    if (file.is_sanitized()) {
        const Workspace workspace;
        WorkerExecutor executor(workspace, ErrorOutput::shown);
        return work(executor);
    }
    ForkExecutor executor(load_plugin);
    work(executor);
}

Problem load_plugin_problem(const PluginFile& file) {
    Problem problem;
    with_executor_for(file,
                      [&](Executor& executor) { problem = ask_for_description(executor, file); });
    problem.argument = shell_quote(file.id.empty() ? file.name() : file.id);
    if (file.source.empty()) return problem;
    problem.path = file.source;
    add_project_samples(problem, file);
    return problem;
}

}  // namespace host
