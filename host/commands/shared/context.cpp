#include "commands/shared/context.hpp"

#include <algorithm>

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/used_files.hpp"
#include "base/system/log.hpp"
#include "problems/places.hpp"

namespace host {
namespace {

/// The nearest at or above the current folder that has a settings file, as "", "..", and so on.
Paths nearest_folder_with_settings() {
    std::error_code deleted;
    fs::path up;
    for (fs::path folder = fs::current_path(deleted); !deleted; folder = folder.parent_path()) {
        note_used(folder / settings_file_name);
        if (is_file(folder / settings_file_name)) return {up};
        if (!folder.has_relative_path()) break;
        up /= "..";
    }
    return {};
}

/// A student could otherwise hand in a longer time limit, or a checker.
bool is_handed_in(const fs::path& real_file, const Settings& settings) {
    Words paths = settings.solutions.paths;
    if (const auto& download = settings.solutions.download) paths.push_back(*download);
    return std::ranges::any_of(paths, [&](const fs::path& path) {
        std::error_code unknown;
        return is_within(real_file, fs::weakly_canonical(fs::absolute(path), unknown));
    });
}

/// Empty if it names none, or several.
std::string only_problem_of(const auto& options) {
    if constexpr (requires { options.batch; }) {
        return only_problem_of(options.batch);
    } else if constexpr (requires { options.problems; }) {
        return options.problems.size() == 1 ? options.problems.front() : "";
    } else if constexpr (requires { options.problem; }) {
        return options.problem;
    } else {
        return "";
    }
}

}  // namespace

Command Context::options() const {
    if (std::holds_alternative<ListenOptions>(typed_)) {
        return parse_(files_in(nearest_folder_with_settings(), {}));
    }
    if (!settings_of(typed_)) return typed_;
    return options_for(std::visit([](const auto& each) { return only_problem_of(each); }, typed_));
}

Command Context::options_for(const std::string& problem, const fs::path& collection,
                             const std::string& name) const {
    const Settings& typed = *settings_of(typed_);
    // With --cases, a source is only a solution, and may be anybody's.
    Paths folders =
        !typed.cases.paths.empty() && names_a_solution(problem) ? Paths() : own_folders(problem);
    if (!collection.empty()) folders.push_back(collection);
    std::ranges::copy(nearest_folder_with_settings(), std::back_inserter(folders));
    Paths files = files_in(folders, typed);
    Command command = files.empty() ? typed_ : parse_(files);

    // A file may have named the cases, whose own file then comes before it, or the solutions.
    const Settings& settings = *settings_of(command);
    for (const fs::path cases : settings.cases.paths) {
        folders.insert(folders.begin(), {cases / name, cases});
    }
    if (Paths all = files_in(folders, settings); all != files) {
        files = std::move(all);
        command = parse_(files);
    }
    for (const auto& file : files) {
        if (announced_.insert(file).second) log::detail("settings from {}", file.native());
    }
    std::visit(
        [&](auto& options) {
            if (Settings* const own = settings_in(options)) own->typed_limits = typed.limits;
        },
        command);
    return command;
}

Paths Context::files_in(const Paths& folders, const Settings& settings) const {
    Paths files;
    std::set<fs::path> seen;
    for (const auto& folder : folders) {
        note_used(folder / settings_file_name);
        if (!is_file(folder / settings_file_name)) continue;
        const fs::path real = fs::canonical(folder / ".") / settings_file_name;
        const fs::path file = real.lexically_proximate(fs::current_path());
        if (!seen.insert(real).second) continue;
        if (!is_handed_in(real, settings)) {
            files.push_back(file);
        } else if (announced_.insert(file).second) {
            log::warning("{} is among the solutions, so it is not read", file.native());
        }
    }
    return files;
}

}  // namespace host
