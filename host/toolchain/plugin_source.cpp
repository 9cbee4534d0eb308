#include "toolchain/plugin_source.hpp"

#include <algorithm>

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

Paths plugin_sources_in(const fs::path& folder) {
    Paths files = visible_entries(folder);
    std::erase_if(files,
                  [](const fs::path& file) { return !can_be_in_a_plugin(file) || !is_file(file); });
    return files;
}

Paths declarations_in(const fs::path& folder) {
    Paths files = plugin_sources_in(folder);
    std::erase_if(files, [](const fs::path& file) { return !declares_plugin(file); });
    return files;
}

/// Not a folder of contest programs, nor one that a build made, nor another plugin's.
bool may_hold_units(const fs::path& folder) {
    return is_folder(folder) && folder.filename() != "submissions" && !is_left_by_a_tool(folder) &&
           declarations_in(folder).empty();
}

/// The sources near the declaration that are not programs or plugins of their own.
Paths possible_units(const fs::path& main, bool searches_below) {
    Paths files = plugin_sources_in(main.parent_path());
    for (const auto& below : searches_below ? visible_entries(main.parent_path()) : Paths()) {
        if (!may_hold_units(below)) continue;
        std::ranges::copy(plugin_sources_in(below), std::back_inserter(files));
    }
    std::erase_if(files, [&](const fs::path& file) {
        return languages().of_file(file) != languages().of_file(main) || is_left_by_a_tool(file) ||
               has_main(file) || declares_plugin(file);
    });
    return files;
}

fs::path project_folder(const fs::path& main) {
    const fs::path folder = main.parent_path();
    std::error_code unknown;
    const bool is_below = folder.filename() == "src" && !fs::exists(folder / "samples", unknown);
    return is_below ? folder.parent_path() : folder;
}

PluginSource plugin_declared_in(const fs::path& main, bool is_named_by_folder) {
    const Language& language = *languages().of_file(main);
    PluginSource source{&language, project_folder(main), {main}};
    const bool searches_below = is_named_by_folder || main.stem() == "plugin";
    const Paths candidates =
        language.name == "rust" ? Paths() : possible_units(main, searches_below);
    auto parts = parts_of(main);
    // The SDK counts as a shared header, unless the folder has other plugins too.
    for (const auto& file : candidates) {
        if (file.parent_path() == main.parent_path() && includes_sdk(read_file(file)) &&
            declarations_in(main.parent_path()).size() == 1) {
            parts.merge(parts_of(file));
        }
    }
    add_sources_that_share_headers(parts, candidates);
    source.files.assign(parts.begin(), parts.end());
    for (const auto& file : candidates) {
        (parts.contains(file) ? source.units : source.left_out).push_back(file);
    }
    // A source that another one includes must not be compiled twice.
    for (const auto& file : source.files) {
        for (const auto& included : imports_of(file, language, main.parent_path())) {
            if (included != main) std::erase(source.units, included);
        }
    }
    return source;
}

std::optional<PluginSource> plugin_in_folder(const fs::path& folder, const fs::path& typed) {
    Paths mains = declarations_in(folder);
    if (mains.empty()) mains = declarations_in(folder / "src");
    if (mains.empty()) return std::nullopt;
    if (mains.size() > 1) {
        Words names;
        for (const auto& main : mains) names.push_back(main.lexically_relative(folder));
        throw Error("{} holds {} ({}); name one, such as {}", typed.native(),
                    count_of(mains.size(), "plugin"), join(names, ", "),
                    (typed / names.front()).native());
    }
    return plugin_declared_in(mains.front(), true);
}

std::optional<PluginSource> plugin_with_file(const fs::path& file, const fs::path& typed) {
    if (can_be_in_a_plugin(file)) {
        if (declares_plugin(file)) return plugin_declared_in(file, false);
        if (has_main(file)) return std::nullopt;
    } else if (!is_header(file)) {
        return std::nullopt;
    }
    for (const auto& folder : {file.parent_path(), file.parent_path().parent_path()}) {
        const Paths mains = declarations_in(folder);
        if (mains.size() != 1) continue;
        PluginSource source = plugin_declared_in(mains.front(), false);
        if (std::ranges::count(source.files, file) > 0) return source;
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

std::optional<PluginSource> find_plugin_source(const fs::path& path) {
    if (is_folder(path)) return plugin_in_folder(fs::canonical(path), path);
    if (path.extension() == ".so" || !is_file(path)) return std::nullopt;
    return plugin_with_file(fs::canonical(fs::absolute(path).parent_path()) / path.filename(),
                            path);
}

}  // namespace host
