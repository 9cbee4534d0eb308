#include "prepare/builds.hpp"

#include <set>

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/used_files.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "process/wire.hpp"
#include "process/worker/pool.hpp"

namespace host {
namespace {

/// A compiler can read what a judged program cannot, so `#include "1.out"` has to be caught after.
std::optional<BuildFailure> find_included_case(const Words& dependencies,
                                               const Selection& selection) {
    std::set<std::string_view> names;
    for (const auto& path : dependencies) names.insert(file_name_of(path));
    std::optional<BuildFailure> failure;
    selection.for_each_secret([&](const std::string& file, const std::string& name) {
        if (failure || !names.contains(file_name_of(file)) || !is_file(file)) return;
        if (std::ranges::count(dependencies, stamp_of(file), stamp_of) == 0) return;
        failure = {true, format("it includes a file of the case {}",
                                name.empty() ? fs::path(file).stem().native() : name)};
    });
    return failure;
}

/// The same for the problem's own solutions, apart from the graders that lie among them.
std::optional<BuildFailure> find_included_solution(const Words& dependencies, const Source& source,
                                                   const Problem& problem) {
    Words included = dependencies;
    std::erase_if(included,
                  [](const std::string& path) { return path.starts_with("/usr/include/"); });
    for (const Overlay& overlay : source.overlays) {
        for (const NamedFile& file : overlay.files) std::erase(included, file.path);
    }
    for (const auto& secret : problem.tests.secret_files) {
        if (!is_folder(secret) || is_within(fs::weakly_canonical(source.path), secret)) continue;
        for (const auto& path : included) {
            if (!is_within(fs::weakly_canonical(path), secret)) continue;
            return BuildFailure{
                true, format("it includes {}, which is the problem's own", file_name_of(path))};
        }
    }
    return std::nullopt;
}

/// A package's generators and its own solutions have no need to cheat.
bool might_cheat(const Code& code, const Selection& selection) {
    return !selection.settings->unconfined &&
           std::ranges::any_of(selection.solutions, [&](const Solution& solution) {
               return &solution.program == &code && !solution.claims.is_in_package;
           });
}

void note_code_used(const Code& code) {
    if (const auto* const command = std::get_if<CommandLine>(&code)) {
        for (const StampedFile& file : command->code) note_used_files({file.path});
    }
    if (const auto* const source = std::get_if<Source>(&code)) note_used(source->path);
}

}  // namespace

Builds::Builds(std::span<const Selection* const> selections, const Workspace& workspace,
               const Outputs& outputs) {
    std::vector<std::tuple<const Code*, const Selection*, BuildResult*>> wanted;
    for (const Selection* selection : selections) {
        for (const Code* code : selection->programs()) {
            note_code_used(*code);
            if (!std::holds_alternative<Source>(*code)) continue;
            const auto [place, is_new] = results_.try_emplace(wire::encode(*code));
            if (is_new) wanted.emplace_back(code, selection, &place->second);
        }
    }
    if (wanted.empty()) return;
    Cache cache(user_cache_folder());
    Builder builder(workspace, cache);
    SharedProgress progress(wanted.size());
    const auto build = [&](Executor& executor, std::size_t index) {
        const auto& [code, selection, result] = wanted[index];
        const auto& source = std::get<Source>(*code);
        progress.begin_one("compiling " + fs::path(source.path).filename().native());
        *result = builder.build(source, executor);
        for (const auto& file : result->dependencies) outputs.protect(file, "about to be compiled");
        if (!might_cheat(*code, *selection)) return;
        auto failure = find_included_case(result->dependencies, *selection);
        if (!failure) {
            failure = find_included_solution(result->dependencies, source, *selection->problem);
        }
        if (failure) result->program = *failure;
    };
    for_each_in_parallel(wanted.size(), selections.front()->settings->jobs, workspace, build);
    progress.erase();
    std::set<std::string> said;
    for (const auto& [code, selection, result] : wanted) {
        if (log::shows(log::Level::warning)) print_stderr(printable_lines(result->warnings));
        if (result->remark.empty() || !said.insert(result->remark).second) continue;
        log::info("{}", printable(result->remark));
    }
}

Built Builds::of(const Code& code) const {
    const auto as_built = [&]<class Kind>(const Kind& program) -> Built {
        if constexpr (std::is_same_v<Kind, Source>) {
            return results_.at(wire::encode(code)).program;
        } else {
            return program;
        }
    };
    return std::visit(as_built, code);
}

std::string Builds::language_of(const Code& code) const {
    return std::holds_alternative<Source>(code) ? results_.at(wire::encode(code)).language : "";
}

std::map<std::string, std::string> Builds::tools() const {
    std::set<std::pair<std::string, std::string>> used;
    for (const auto& [source, result] : results_) {
        if (!result.tool.empty()) used.emplace(result.language, result.tool);
    }
    std::map<std::string, std::string> lists;
    for (const auto& [language, tool] : used) {
        lists[language] += lists[language].empty() ? tool : ", " + tool;
    }
    return lists;
}

}  // namespace host
