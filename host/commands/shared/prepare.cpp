#include "commands/shared/prepare.hpp"

#include <algorithm>
#include <set>

#include "base/file_stamp.hpp"
#include "base/log.hpp"
#include "base/terminal.hpp"
#include "base/xdg.hpp"
#include "model/problem_files.hpp"
#include "process/cores.hpp"
#include "process/parallel.hpp"
#include "toolchain/builder.hpp"

namespace host {
namespace {

Words secrets_of(std::span<const Problem> problems) {
    Words secrets;
    for (const Problem& problem : problems) {
        secrets.insert(secrets.end(), problem.secret_files.begin(), problem.secret_files.end());
        for_each_case_file(problem,
                           [&](const auto& file, const auto&) { secrets.push_back(file); });
    }
    return secrets;
}

Words paths_named_by(const Program& program) {
    if (const auto* const source = std::get_if<Source>(&program)) return {source->path};
    const auto* const command = std::get_if<CommandLine>(&program);
    return command ? command->words : Words();
}

/// A compiler can read what a judged program cannot, so `#include "1.out"` has to be caught after.
void refuse_if_built_from_a_case(Built& built, const Problem& problem) {
    std::set<std::string> names;
    for (const auto& path : built.dependencies) names.insert(fs::path(path).filename());
    for_each_case_file(problem, [&](const std::string& file, const std::string& name) {
        if (!names.contains(file.substr(file.rfind('/') + 1))) return;
        if (std::ranges::count(built.dependencies, stamp_of(file), stamp_of) == 0) return;
        built.program = BuildFailure{true, format("it includes a file of the case {}", name)};
    });
}

struct Unbuilt {
    Program* program;
    const Problem* problem;
};

std::map<std::string, std::string> build_all(const std::vector<Unbuilt>& unbuilt,
                                             const Workspace& workspace,
                                             const PrepareOptions& options) {
    Cache cache(user_cache_folder());
    Builder builder(workspace, cache);
    std::mutex mutex;
    Progress progress;
    std::size_t done = 0;
    const auto build = [&](Executor& executor, std::size_t index) {
        const auto [program, problem] = unbuilt[index];
        {
            const std::lock_guard lock(mutex);
            progress.show(
                static_cast<double>(done++) / static_cast<double>(unbuilt.size()),
                "compiling " + fs::path(std::get<Source>(*program).path).filename().native());
        }
        Built built = builder.build(std::get<Source>(*program), executor);
        if (options.outputs) {
            for (const auto& file : built.dependencies) {
                options.outputs->protect(file, "about to be compiled");
            }
        }
        if (!options.unconfined) refuse_if_built_from_a_case(built, *problem);
        *program = std::move(built.program);
    };
    for_each_in_parallel(unbuilt.size(), options.jobs.value_or(usable_cores()), workspace, build);
    return builder.tools();
}

}  // namespace

std::map<std::string, std::string> prepare(std::span<Problem> problems, Workspace& workspace,
                                           const PrepareOptions& options) {
    Words named;
    std::vector<Unbuilt> unbuilt;
    for (Problem& problem : problems) {
        if (options.outputs) options.outputs->protect(problem);
        for (Program* program : programs_of(problem)) {
            std::ranges::copy(paths_named_by(*program), std::back_inserter(named));
            if (std::holds_alternative<Source>(*program)) unbuilt.push_back({program, &problem});
        }
    }
    if (!options.unconfined && !named.empty()) workspace.confine(secrets_of(problems), named);
    if (unbuilt.empty()) return {};
    return build_all(unbuilt, workspace, options);
}

void log_tools(const std::map<std::string, std::string>& tools) {
    for (const auto& [language, tool] : tools) log::info("{}: {}", language, tool);
}

}  // namespace host
