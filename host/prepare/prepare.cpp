#include "prepare/prepare.hpp"

#include <algorithm>
#include <set>

#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "model/problem_files.hpp"
#include "prepare/make_cases.hpp"
#include "prepare/time_limit.hpp"
#include "process/child/cores.hpp"
#include "process/wire.hpp"
#include "process/worker/pool.hpp"
#include "toolchain/builder.hpp"

namespace host {
namespace {

bool makes_cases(const Problem& problem) {
    return std::ranges::any_of(problem.cases, &Case::is_unmade) ||
           std::ranges::any_of(problem.trial_cases, &Case::is_unmade);
}

void for_each_secret(std::span<const Problem> problems,
                     const std::function<void(const std::string&)>& visit) {
    for (const Problem& problem : problems) {
        std::ranges::for_each(problem.secret_files, visit);
        for_each_case_file(problem, [&](const auto& file, const auto&) { visit(file); });
        const auto cache = user_cache_folder();
        if (cache && makes_cases(problem)) {
            std::error_code read_only;
            fs::create_directories(*cache, read_only);  // what is not there cannot be hidden
            visit(*cache);
        }
    }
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
    const auto refuse = [&](const std::string& file, const std::string& name) {
        if (!names.contains(file.substr(file.rfind('/') + 1)) || !fs::is_regular_file(file)) return;
        if (std::ranges::count(built.dependencies, stamp_of(file), stamp_of) == 0) return;
        built.program = BuildFailure{true, format("it includes a file of the case {}", name)};
    };
    for (const fs::path file : problem.secret_files) refuse(file, file.stem());
    for_each_case_file(problem, refuse);
}

/// A package's generators and its own solutions have no need to cheat.
bool is_judged(const Program& program, const Problem& problem) {
    return std::ranges::any_of(problem.solutions, [&](const Solution& solution) {
        return &solution.program == &program && !solution.is_shipped;
    });
}

/// One source, and each place that it has in its problem.
struct Unbuilt {
    std::vector<Program*> places;
    const Problem* problem;
};

std::vector<Unbuilt> find_unbuilt(const std::vector<Problem*>& problems) {
    std::vector<Unbuilt> unbuilt;
    for (Problem* problem : problems) {
        std::map<std::string, std::size_t> seen;
        for (Program* program : programs_of(*problem)) {
            if (!std::holds_alternative<Source>(*program)) continue;
            const auto [known, is_new] = seen.try_emplace(wire::encode(*program), unbuilt.size());
            if (is_new) unbuilt.push_back({{}, problem});
            unbuilt[known->second].places.push_back(program);
        }
    }
    return unbuilt;
}

std::map<std::string, std::string> build_all(const std::vector<Unbuilt>& unbuilt,
                                             const Workspace& workspace, std::size_t jobs,
                                             const PrepareOptions& options) {
    if (unbuilt.empty()) return {};
    Cache cache(user_cache_folder());
    Builder builder(workspace, cache);
    SharedProgress progress(unbuilt.size());
    const auto build = [&](Executor& executor, std::size_t index) {
        const auto& [places, problem] = unbuilt[index];
        const auto& source = std::get<Source>(*places.front());
        progress.begin_one("compiling " + fs::path(source.path).filename().native());
        Built built = builder.build(source, executor);
        if (options.outputs) {
            for (const auto& file : built.dependencies) {
                options.outputs->protect(file, "about to be compiled");
            }
        }
        if (!options.unconfined && is_judged(*places.front(), *problem)) {
            refuse_if_built_from_a_case(built, *problem);
        }
        if (auto* const command = std::get_if<CommandLine>(&built.program)) {
            command->fingerprint = built.fingerprint;
        }
        for (Program* place : places) *place = built.program;
    };
    for_each_in_parallel(unbuilt.size(), jobs, workspace, build);
    return builder.tools();
}

/// One problem of a contest that cannot be judged does not stop the others.
void infer_or_fault(Problem& problem, const Workspace& workspace, std::size_t jobs,
                    JudgementMemo& memo, bool is_alone) {
    try {
        infer_time_limit(problem, workspace, jobs, memo);
    } catch (const Error& error) {
        if (is_alone) throw;
        for (Case& each : problem.cases) each = {each.name, CaseFault{error.what()}, each.groups};
    }
}

}  // namespace

std::map<std::string, std::string> prepare(std::span<Problem> problems, Workspace& workspace,
                                           const PrepareOptions& options) {
    Words named;
    std::vector<Problem*> needed;
    for (Problem& problem : problems) {
        if (!options.left_out.contains(&problem)) needed.push_back(&problem);
        if (!makes_cases(problem)) problem.case_generators.clear();
        if (options.outputs) options.outputs->protect(problem);
        for (Program* program : programs_of(problem)) {
            std::ranges::copy(paths_named_by(*program), std::back_inserter(named));
        }
    }
    if (!options.unconfined && !named.empty()) {
        workspace.confine(std::bind_front(for_each_secret, problems), named);
    }
    const std::size_t jobs = options.jobs ? *options.jobs : usable_cores();
    auto tools = build_all(find_unbuilt(needed), workspace, jobs, options);
    JudgementMemo unkept;
    for (Problem* problem : needed) {
        make_cases(*problem, workspace, jobs);
        if (problem->is_package() && options.memo) find_duplicates(*problem);
        if (!problem->infers_time_limit) continue;
        infer_or_fault(*problem, workspace, jobs, options.memo ? *options.memo : unkept,
                       problems.size() == 1);
    }
    return tools;
}

void log_tools(const std::map<std::string, std::string>& tools) {
    for (const auto& [language, tool] : tools) log::info("{}: {}", language, tool);
}

}  // namespace host
