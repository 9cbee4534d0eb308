#include "toolchain/plugin_source.hpp"

#include <algorithm>

#include <map>
#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "toolchain/imports.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

bool can_be_in_a_plugin(const fs::path& file) {
    const Language* const language = languages().of_file(file);
    return language &&
           (language->name == "c++" || language->name == "c" || language->name == "rust");
}

bool includes_sdk(std::string_view text) {
    return has_tokens(text, {"include", "<", "tasks", "/"}) ||
           std::ranges::any_of(quoted_includes(text),
                               [](const std::string& name) { return name.starts_with("tasks/"); });
}

bool declares_plugin(const fs::path& file) {
    const std::string text = read_file(file);
    const auto has_call_of = [&](const char* name) {
        return mentions(text, name) && has_tokens(text, {name, "("});
    };
    if (!has_call_of("TASKS_PLUGIN") && !has_call_of("tasks_plugin_entry")) return false;
    // What `tasks export` writes holds a declaration too, but stands alone.
    return !has_main(file) || includes_sdk(text) ||
           !imports_of(file, *languages().of_file(file), file.parent_path()).empty();
}

/// Those of a folder's own files that could be in a plugin.
struct FolderSources {
    Paths declarations;
    Paths others;
};

/// Each plugin of a collection asks about the same folder, which is therefore read only once.
const FolderSources& sources_in(const fs::path& folder) {
    static std::map<fs::path, FolderSources> known;
    const auto [place, is_new] = known.try_emplace(folder);
    auto& [declarations, others] = place->second;
    for (const auto& file : is_new ? visible_entries(folder) : Paths()) {
        if (!can_be_in_a_plugin(file) || !is_file(file)) continue;
        (declares_plugin(file) ? declarations : others).push_back(file);
    }
    return place->second;
}

/// Not a folder of contest programs, nor one that a build made, nor another plugin's.
bool may_hold_units(const fs::path& folder) {
    return is_folder(folder) && folder.filename() != "submissions" && !is_left_by_a_tool(folder) &&
           declarations_in(folder).empty();
}

/// The sources near the declaration that are not programs or plugins of their own.
Paths possible_units(const fs::path& main, bool searches_below) {
    Paths files = sources_in(main.parent_path()).others;
    for (const auto& below : searches_below ? visible_entries(main.parent_path()) : Paths()) {
        if (!may_hold_units(below)) continue;
        std::ranges::copy(sources_in(below).others, std::back_inserter(files));
    }
    std::erase_if(files, [&](const fs::path& file) {
        return languages().of_file(file) != languages().of_file(main) || is_left_by_a_tool(file) ||
               has_main(file);
    });
    return files;
}

PluginSource plugin_declared_in(const fs::path& main, bool is_named_by_folder, const Words& flags) {
    const Language& language = *languages().of_file(main);
    PluginSource source{&language, project_folder(main), {main}};
    const bool searches_below = is_named_by_folder || main.stem() == "plugin";
    const Paths candidates =
        language.name == "rust" ? Paths() : possible_units(main, searches_below);
    auto parts = parts_of(main, flags);
    // The SDK counts as a shared header, unless the folder has other plugins too.
    for (const auto& file : candidates) {
        if (file.parent_path() == main.parent_path() && includes_sdk(read_file(file)) &&
            declarations_in(main.parent_path()).size() == 1) {
            parts.merge(parts_of(file, flags));
        }
    }
    add_sources_that_share_headers(parts, candidates, flags);
    source.files.assign(parts.begin(), parts.end());
    std::ranges::copy_if(candidates, std::back_inserter(source.left_out),
                         [&](const fs::path& file) { return !parts.contains(file); });
    if (language.name == "rust") return source;
    std::ranges::copy_if(parts, std::back_inserter(source.units), [&](const fs::path& file) {
        return file != main && languages().of_file(file) == &language && !declares_plugin(file);
    });
    // A source that another one includes must not be compiled twice.
    for (const auto& file : source.units.size() > 1 ? source.files : Paths()) {
        for (const auto& included : imports_of(file, language, main.parent_path(), flags)) {
            if (included != main) std::erase(source.units, included);
        }
    }
    return source;
}

/// The declaration of the plugin that the file is a part of.
std::optional<fs::path> declaration_for(const fs::path& file, const fs::path& typed) {
    if (can_be_in_a_plugin(file)) {
        if (declares_plugin(file)) return file;
        if (has_main(file)) return std::nullopt;
    } else if (!is_header(file)) {
        return std::nullopt;
    }
    for (const auto& folder : {file.parent_path(), file.parent_path().parent_path()}) {
        const Paths& mains = declarations_in(folder);
        if (mains.size() != 1) continue;
        if (std::ranges::count(plugin_declared_in(mains[0], false, {}).files, file) > 0) {
            return mains[0];
        }
    }
    if (can_be_in_a_plugin(file) && includes_sdk(read_file(file))) {
        throw Error("{} uses the SDK, but is in no plugin; declare one with TASKS_PLUGIN",
                    typed.native());
    }
    return std::nullopt;
}

}  // namespace

std::string PluginSource::advice_on(std::string_view complaint) const {
    if (left_out.empty() || !mentions(complaint, "undefined")) return "";
    Words names;
    for (const auto& file : left_out) names.push_back(file.lexically_relative(folder));
    return format("; to build {} with it, include one of the plugin's headers there",
                  join(names, " or "));
}

const Paths& declarations_in(const fs::path& folder) { return sources_in(folder).declarations; }

fs::path project_folder(const fs::path& declaration) {
    const fs::path folder = declaration.parent_path();
    std::error_code unknown;
    const bool is_below = folder.filename() == "src" && !fs::exists(folder / "samples", unknown);
    return is_below ? folder.parent_path() : folder;
}

std::optional<fs::path> find_declaration(const fs::path& path) {
    if (is_folder(path)) {
        const fs::path folder = fs::canonical(path);
        const Paths& mains =
            declarations_in(declarations_in(folder).empty() ? folder / "src" : folder);
        return mains.size() == 1 ? std::optional(mains.front()) : std::nullopt;
    }
    if (path.extension() == ".so" || !is_file(path)) return std::nullopt;
    return declaration_for(fs::canonical(fs::absolute(path).parent_path()) / path.filename(), path);
}

std::optional<PluginSource> find_plugin_source(const fs::path& path, const Words& flags) {
    const auto main = find_declaration(path);
    if (!main) return std::nullopt;
    return plugin_declared_in(*main, is_folder(path), flags);
}

}  // namespace host
