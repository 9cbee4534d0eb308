#include "problems/catalog.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "model/names.hpp"
#include "packages/formats.hpp"
#include "problems/cases/own_cases.hpp"
#include "problems/packages.hpp"
#include "process/wire.hpp"
#include "process/workspace.hpp"

namespace host {
namespace {

/// A dangling link counts, so that it is reported and not passed over.
bool is_present(const fs::path& path) {
    std::error_code unknown;
    return fs::exists(fs::symlink_status(path, unknown));
}

/// Absolute, without "./". Removing ".." too would go wrong after a link.
fs::path tidy(const fs::path& path) {
    fs::path result;
    for (const auto& part : fs::absolute(path)) {
        if (part != "." && !part.empty()) result /= part;
    }
    return result;
}

/// Throws if the path is a folder or a source, though no plugin was found in it.
void refuse_unless_library(const std::string& path) {
    if (is_package_folder(path)) throw Error("{} is a package, and this is for a plugin", path);
    if (std::ranges::count(package_markers, file_name_of(path), &PackageMarker::file) > 0) {
        throw Error("{} is a part of a package; name its folder", path);
    }
    if (!path.ends_with(".so") && is_folder(path)) {
        if (const Paths& several = declarations_in(fs::canonical(path)); !several.empty()) {
            throw Error("{} holds {}; name one, such as {}", path,
                        count_of(several.size(), "plugin"),
                        (fs::path(path) / several.front().filename()).native());
        }
        throw Error("{} holds no plugin: no C++, C or Rust source in it declares one", path);
    }
    if (!path.ends_with(".so") && languages().of_file(path)) {
        throw Error(
            "{0} declares no plugin; to judge a contest program, give it as --solution {0}, and "
            "quote a command as one word",
            path);
    }
}

/// A lone dot is a poor name in a sentence.
std::string name_in_messages(const std::string& typed, const fs::path& declaration) {
    if (fs::path(typed + '/').lexically_normal() != ".") return typed;
    return declaration.lexically_relative(project_folder(declaration));
}

PluginFile require_plugin(BuiltPlugin& built, const std::string& name) {
    const std::string warnings = std::exchange(built.warnings, {});
    if (log::shows(log::Level::warning)) print_stderr(printable_lines(warnings));
    const auto* const failure = std::get_if<BuildFailure>(&built.outcome);
    if (!failure) return std::get<PluginFile>(built.outcome);
    if (!failure->is_compile_error) throw Error("{}", failure->reason);
    print_stderr(printable_lines(failure->complaint));
    throw Failure("{} does not compile: {}", name, failure->reason);
}

}  // namespace

std::optional<fs::path> named_declaration(const std::string& problem) {
    if (!is_a_path(problem) || is_package_folder(problem)) return std::nullopt;
    return find_declaration(problem);
}

Catalog::Catalog(const std::vector<std::string>& named_folders) {
    for (const auto& folder : named_folders) {
        if (!is_folder(folder)) {
            throw Error("--plugin-dir: '{}' is not a folder", folder);
        }
        folders_.push_back(tidy(folder));
    }
    if (const char* const path = std::getenv("TASKS_PLUGIN_PATH")) {
        for (const auto folder : split(path, ':')) {
            if (!folder.empty()) folders_.push_back(tidy(folder));
        }
    }
    if (const auto own = user_plugin_folder()) folders_.push_back(*own);
    folders_.push_back(find_layout().plugins);
}

PluginFile Catalog::find(const std::string& problem, const BuildOptions& options) const {
    if (const auto declaration = named_declaration(problem)) {
        build_ahead({{problem, options}});
        BuiltPlugin& built = built_.at(wire::encode(NamedPlugin{problem, options}));
        return require_plugin(built, name_in_messages(problem, *declaration));
    }
    if (is_a_path(problem) && is_present(problem)) refuse_unless_library(problem);
    if (is_a_path(problem) && !is_present(problem)) {
        throw Error("there is no file or folder {}{}", problem, hint_at_similar(problem));
    }
    if (problem.find('/') != std::string::npos) return {tidy(problem), ""};
    for (const auto& folder : folders_) {
        auto path = folder / (problem + ".so");
        if (is_present(path)) return {std::move(path), problem};
    }
    if (problem.ends_with(".so") && is_present(problem)) {
        throw Error("no problem is called '{0}'; for the file, write ./{0}", problem);
    }
    for (const auto& file : contest_sources_in(".")) {
        if (file.stem() != problem) continue;
        throw Error("no problem is called '{}'; did you mean {}?", problem,
                    file.filename().native());
    }
    if (is_folder(problem)) {
        throw Error("no problem is called '{0}'; for {1} in that folder, write ./{0}", problem,
                    named_declaration("./" + problem) ? "the plugin" : "what is");
    }
    throw Error("no problem is called '{}'; {}", problem, suggest(problem, ids()));
}

void Catalog::build_ahead(const std::vector<NamedPlugin>& plugins) const {
    std::vector<PluginToBuild> wanted;
    std::vector<const NamedPlugin*> named;
    for (const NamedPlugin& plugin : plugins) {
        const auto& [problem, options] = plugin;
        if (built_.contains(wire::encode(plugin))) continue;
        try {
            PluginSource source = find_plugin_source(problem, options.flags).value();
            if (!libraries_) libraries_.emplace(workspace_prefix);
            const std::string name = name_in_messages(problem, source.units.front());
            const auto library = format("{}.so", built_.size() + wanted.size());
            wanted.push_back({std::move(source), name, options, libraries_->path() / library});
            named.push_back(&plugin);
        } catch (const Error& error) {
            built_[wire::encode(plugin)] = {BuildFailure{false, error.what()}};
        }
    }
    if (wanted.empty()) return;
    auto next = named.begin();
    for (BuiltPlugin& built : build_plugins(wanted)) {
        const NamedPlugin& plugin = **next++;
        if (auto* const file = std::get_if<PluginFile>(&built.outcome)) {
            file->source = tidy(plugin.problem);
        }
        built_[wire::encode(plugin)] = std::move(built);
    }
    // A debugger may kill us, and then nothing would remove it.
    if (fs::is_empty(libraries_->path())) libraries_.reset();
}

std::vector<CatalogEntry> Catalog::entries() const {
    std::map<std::string, CatalogEntry> by_id;
    for (const auto& folder : folders_) {
        std::error_code unknown;
        for (const auto& item : fs::directory_iterator(folder, unknown)) {
            const auto& path = item.path();
            const std::string id = path.stem();
            if (path.extension() != ".so" || id.starts_with('.')) continue;
            const auto [entry, is_first] = by_id.try_emplace(id, CatalogEntry{{path, id}, {}});
            if (!is_first && !fs::equivalent(path, entry->second.file.path, unknown)) {
                entry->second.shadowed.push_back(path);
            }
        }
    }
    std::vector<CatalogEntry> entries;
    entries.reserve(by_id.size());
    for (auto& [id, entry] : by_id) entries.push_back(std::move(entry));
    return entries;
}

std::vector<std::string> Catalog::ids() const {
    std::vector<std::string> ids;
    for (const auto& entry : entries()) {
        if (is_valid_id(entry.file.id)) ids.push_back(entry.file.id);
    }
    return ids;
}

}  // namespace host
