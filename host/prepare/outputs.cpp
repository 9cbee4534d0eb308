#include "prepare/outputs.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "problems/cases/points_file.hpp"
#include "problems/plugin_problem.hpp"
#include "toolchain/plugin_source.hpp"

namespace host {
namespace {

constexpr std::string_view about_to_run = "about to be run";

bool is_program_or_source(const fs::path& path) {
    const Words endings{".c",  ".cc", ".cpp", ".cxx", ".h",  ".hpp", ".py",  ".java", ".class",
                        ".kt", ".rs", ".go",  ".pas", ".js", ".sh",  ".jar", ".rb",   ".pl"};
    return std::ranges::count(endings, to_lower(path.extension().native())) > 0 ||
           read_start(path, 4) == "\177ELF";
}

}  // namespace

Outputs::Outputs(const Words& paths) {
    std::set<fs::path> seen;
    for (const auto& path : paths) {
        require_writable(path);
        const bool is_stdout = open_stream_named(path) == STDOUT_FILENO;
        takes_stdout_ = takes_stdout_ || is_stdout;
        if ((is_stdout || is_replaced_whole(path)) &&
            !seen.insert(is_stdout ? "-" : fs::weakly_canonical(fs::absolute(path))).second) {
            throw Error("two reports would go to {}; give each its own file", path);
        }
        add_if_present(path);
    }
}

void Outputs::add_if_present(const std::string& path) {
    if (path != "-" && is_file(path)) existing_.push_back(path);
}

void Outputs::protect(const fs::path& file, std::string_view role) const {
    for (const auto& path : existing_) {
        if (would_replace(path, file)) throw Error("{} is {}; write to another file", path, role);
    }
}

void Outputs::protect(const Selection& selection) const {
    if (existing_.empty()) return;
    if (const auto& file = selection.settings->cases.points_file) {
        protect(*file, "the file of points");
    }
    selection.for_each_secret([&](const std::string& file, const std::string& name) {
        protect(file, name.empty() ? "part of a case" : "part of the case " + name);
    });
    protect(selection.problem->path, about_to_run);
    if (const PluginFile* const plugin = selection.problem->plugin()) protect_project(*plugin);
    for (const Code* program : selection.programs()) protect(*program);
    if (const auto file = user_language_file()) protect(*file, "your table of languages");
    protect_any_program();
    if (!selection.cases.empty()) protect_any_points_file();
}

void Outputs::protect(const Code& program) const {
    if (const auto* const function = std::get_if<PluginFunction>(&program)) {
        protect(function->file.path, about_to_run);
        protect_project(function->file);
        for (const auto& word : function->arguments) protect_paths_in(word);
    } else if (const auto* const source = std::get_if<Source>(&program)) {
        protect(source->path, about_to_run);
        protect(Code(source->arguments));
    } else if (const auto* const command = std::get_if<CommandLine>(&program)) {
        for (const auto& word : command->words) protect_paths_in(word);
    }
}

void Outputs::protect_project(const PluginFile& plugin) const {
    if (existing_.empty() || plugin.source.empty()) return;
    for (const auto& file :
         find_plugin_source(plugin.source, plugin.flags).value_or(PluginSource()).files) {
        protect(file, "a source of the plugin");
    }
    for (const auto& file : stored_samples(plugin).secret_files) protect(file, "part of a sample");
}

/// A word may be a whole command for a shell, or an option with a value. Any run of its pieces may
/// be a path, since a path may have spaces.
void Outputs::protect_paths_in(const std::string& word) const {
    constexpr std::string_view separators = " \t\n'\"=:,;|&<>()`";
    for (const auto& path : existing_) {
        protect(word, about_to_run);
        const std::string name = fs::path(path).filename();
        for (auto at = word.find(name); at != std::string::npos; at = word.find(name, at + 1)) {
            const std::size_t end = at + name.size();
            if (end < word.size() && separators.find(word[end]) == std::string::npos) continue;
            for (std::size_t start = 0; start <= at; ++start) {
                if (start > 0 && separators.find(word[start - 1]) == std::string::npos) continue;
                protect(replace_all(word.substr(start, end - start), "$PWD", "."), about_to_run);
            }
        }
    }
}

void Outputs::protect_any_program() const {
    for (const auto& path : existing_) {
        if (file_name_of(path) == settings_file_name) {
            throw Error("{} holds settings; write to another file", path);
        }
        if (is_replaced_whole(path) && !fs::is_empty(path) && is_program_or_source(path)) {
            throw Error("{} is a program or its source; write to another file", path);
        }
    }
}

void Outputs::protect_any_points_file() const {
    constexpr std::size_t longest = 1 << 20;
    for (const auto& path : existing_) {
        if (is_replaced_whole(path) && looks_like_points(read_start(path, longest))) {
            throw Error("{} is a file of points, which goes after --points; write to another file",
                        path);
        }
    }
}

}  // namespace host
