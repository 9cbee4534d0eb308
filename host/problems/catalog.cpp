#include "problems/catalog.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "model/names.hpp"
#include "packages/formats.hpp"
#include "problems/packages.hpp"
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
        throw Error("{} holds no plugin: no C++, C or Rust source in it declares one", path);
    }
    if (!path.ends_with(".so") && languages().of_file(path)) {
        throw Error(
            "{0} declares no plugin; to judge a contest program, give it as --solution {0}, and "
            "quote a command as one word",
            path);
    }
}

}  // namespace

std::optional<PluginSource> named_plugin_source(const std::string& problem) {
    // An id has no dot, so it is never taken for a file.
    if (problem.find_first_of("/.") == std::string::npos || is_package_folder(problem)) {
        return std::nullopt;
    }
    return find_plugin_source(problem);
}

Catalog::Catalog(const std::vector<std::string>& named_folders, PluginBuild build) : build_(build) {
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

PluginFile Catalog::find(const std::string& problem) const {
    if (const auto source = named_plugin_source(problem)) return build(*source, problem);
    if (problem.find_first_of("/.") != std::string::npos && is_present(problem)) {
        refuse_unless_library(problem);
    }
    if (problem.find('/') != std::string::npos) {
        if (!is_present(problem)) {
            throw Error("there is no file or folder {}{}", problem, hint_at_similar(problem));
        }
        return {tidy(problem), ""};
    }
    for (const auto& folder : folders_) {
        auto path = folder / (problem + ".so");
        if (is_present(path)) return {std::move(path), problem};
    }
    if (problem.ends_with(".so") && is_present(problem)) {
        throw Error("no problem is called '{0}'; for the file, write ./{0}", problem);
    }
    if (is_folder(problem)) {
        throw Error("no problem is called '{0}'; for {1} in that folder, write ./{0}", problem,
                    named_plugin_source("./" + problem) ? "the plugin" : "a package");
    }
    throw Error("no problem is called '{}'; {}", problem, suggest(problem, ids()));
}

PluginFile Catalog::build(const PluginSource& source, const std::string& typed) const {
    const fs::path& main = source.units.front();
    if (const auto known = built_.find(main); known != built_.end()) return known->second;
    if (!libraries_) libraries_.emplace(workspace_prefix);
    const fs::path library = libraries_->path() / format("{}.so", built_.size());
    // A lone dot is a poor name in a sentence.
    const bool is_here = fs::path(typed + '/').lexically_normal() == ".";
    const std::string name = is_here ? main.lexically_relative(source.folder).native() : typed;
    PluginFile file = build_plugin(source, name, build_, library);
    file.source = tidy(typed);
    // A debugger may kill us, and then nothing would remove it.
    if (fs::is_empty(libraries_->path())) libraries_.reset();
    return built_[main] = file;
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
