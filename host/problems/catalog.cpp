#include "problems/catalog.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/error.hpp"
#include "base/layout.hpp"
#include "base/text.hpp"
#include "base/xdg.hpp"
#include "model/names.hpp"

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

}  // namespace

Catalog::Catalog(const std::vector<std::string>& named_folders) {
    for (const auto& folder : named_folders) {
        if (std::error_code unknown; !fs::is_directory(folder, unknown)) {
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
    if (problem.find('/') != std::string::npos) {
        if (!is_present(problem)) throw Error("there is no plugin at {}", problem);
        return {tidy(problem), ""};
    }
    for (const auto& folder : folders_) {
        auto path = folder / (problem + ".so");
        if (is_present(path)) return {std::move(path), problem};
    }
    if (problem.ends_with(".so") && is_present(problem)) {
        throw Error("no problem is called '{0}'; for the file, write ./{0}", problem);
    }
    if (std::error_code unknown; fs::is_directory(problem, unknown)) {
        throw Error("no problem is called '{0}'; for a package in that folder, write ./{0}",
                    problem);
    }
    throw Error("no problem is called '{}'; {}", problem, suggest(problem, ids()));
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
