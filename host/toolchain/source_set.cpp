#include "toolchain/source_set.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "toolchain/imports.hpp"
#include "toolchain/reserved_names.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

const Language* forced_language(const Source& source) {
    if (source.language.empty()) return nullptr;
    const Language* const language = languages().named(source.language);
    if (!language) throw Error("the language {} is not in the table of languages", source.language);
    return language;
}

/// An entry is a file, or a class or a module that is called after one.
std::optional<fs::path> find_entry(const fs::path& folder, const std::string& entry,
                                   const Paths& sources) {
    if (entry.empty()) return std::nullopt;
    fs::path named = (folder / entry).lexically_normal();
    if (is_within(named, folder) && fs::is_regular_file(named)) return named;
    const std::string last = to_lower(entry.substr(entry.rfind('.') + 1));
    const auto found = std::ranges::find_if(sources, [&](const fs::path& file) {
        const std::string stem = to_lower(file.stem().native());
        return stem == last || stem + "kt" == last;
    });
    return found == sources.end() ? std::nullopt : std::optional(*found);
}

fs::path main_in_folder(const fs::path& folder, const Source& source, const Language* forced) {
    Paths sources = sources_under(folder);
    std::erase_if(sources,
                  [&](const auto& file) { return forced && languages().of_file(file) != forced; });
    if (const auto entry = find_entry(folder, source.entry, sources)) return *entry;
    if (!sources.empty()) return choose_main(sources);
    const Paths files = files_under(folder);
    if (files.empty()) throw Failure("it has no source file");
    if (forced && files.size() == 1) return files.front();
    throw Error("it has no source file in {}, only {}{}",
                forced ? forced->name : "a known language", files.front().filename().native(),
                files.size() > 1 ? " and others" : "");
}

bool is_another_solution(const fs::path& file, const SourceSet& set, const Source& source) {
    if (!source.other_solutions) return false;
    const fs::path real = fs::weakly_canonical(file);
    const fs::path own = fs::weakly_canonical(set.main);
    return std::ranges::any_of(*source.other_solutions, [&](const std::string& other) {
        return real.native().starts_with(other) && is_within(real, other) && !is_within(own, other);
    });
}

/// Python looks beside a script before it looks in its library, even for the library's own needs.
bool hides_python_library(const fs::path& path, const SourceSet& set) {
    if (set.owns_folder || set.language->name != "python") return false;
    const fs::path name = path.lexically_relative(set.folder);
    const fs::path first = set.folder / *name.begin();
    std::error_code unknown;
    return is_standard_name(*set.language, first.stem()) &&
           (first.extension() == ".py" || fs::exists(first / "__init__.py", unknown));
}

/// Adds what the sources import, and what those files do. Returns the files that were imported.
std::set<fs::path> add_imports(SourceSet& set, const Source& source) {
    std::set<fs::path> imported;
    std::set<fs::path> known(set.sources.begin(), set.sources.end());
    known.insert(set.others.begin(), set.others.end());
    for (Paths waiting = set.sources; !waiting.empty();) {
        const fs::path importer = waiting.back();
        waiting.pop_back();
        for (const auto& file : imports_of(importer, *set.language, set.main.parent_path())) {
            if (hides_python_library(file, set) ||
                (!known.contains(file) && is_another_solution(file, set, source))) {
                set.is_isolated = true;
                continue;
            }
            if (imported.insert(file).second) waiting.push_back(file);
            if (known.insert(file).second) set.others.push_back(file);
        }
    }
    return imported;
}

/// Node takes the nearest package.json above a script for the script's own.
bool is_in_a_module_package(const SourceSet& set) {
    if (set.language->name != "javascript") return false;
    for (fs::path folder = set.folder; folder.has_relative_path(); folder = folder.parent_path()) {
        const std::string text = read_start(folder / "package.json", 1 << 20);
        if (!text.empty()) return has_tokens(text, {R"("type")", ":", R"("module")"});
    }
    return false;
}

bool would_fail_in_place(const SourceSet& set) {
    const auto needs_recoding = [&](const fs::path& file) {
        if (set.language->encoding.empty() || languages().of_file(file) != set.language) {
            return false;
        }
        const std::string text = read_file(file);
        return as_utf8(text) != text;
    };
    std::error_code unlisted;
    const auto hides_library = [&](const auto& entry) { return hides_python_library(entry, set); };
    return std::ranges::any_of(set.sources, needs_recoding) ||
           std::ranges::any_of(set.others, needs_recoding) || is_in_a_module_package(set) ||
           (set.language->name == "python" &&
            std::ranges::any_of(fs::directory_iterator(set.folder, unlisted), hides_library));
}

bool is_from_a_package(const Source& source) {
    return !source.language.empty() || !source.entry.empty() || !source.overlays.empty() ||
           !source.constants.empty() || source.may_have_scripts;
}

}  // namespace

std::vector<fs::path> files_under(const fs::path& folder) {
    constexpr std::size_t most_files = 10'000;
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const std::string name = entry->path().filename();
        std::error_code dangling;
        if (name.starts_with('.') || name == "__MACOSX" || name == "__pycache__") {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(dangling)) {
            files.push_back(entry->path());
        }
        if (files.size() > most_files) {
            throw Error("{} has more than {} files", folder.native(), with_commas(most_files));
        }
    }
    std::ranges::sort(files);
    return files;
}

Paths sources_under(const fs::path& folder) {
    auto files = files_under(folder);
    std::erase_if(files, [](const fs::path& file) { return !languages().of_file(file); });
    return files;
}

SourceSet find_sources(const Source& source) {
    // A ".." after a link does not lead where its text says.
    fs::path path = source.path;
    if (path != path.lexically_normal() || !path.has_filename()) {
        path = fs::is_directory(path) ? fs::canonical(path)
                                      : fs::weakly_canonical(path.parent_path()) / path.filename();
    }
    const Language* const forced = forced_language(source);
    SourceSet set{.owns_folder = fs::is_directory(path), .is_isolated = is_from_a_package(source)};
    set.folder = set.owns_folder ? path : path.parent_path();
    set.main = set.owns_folder ? main_in_folder(path, source, forced) : path;
    set.language = forced ? forced : languages().of_file(set.main);
    if (!set.language) {
        throw Error("no language has the extension '{}'", set.main.extension().native());
    }
    set.sources = {set.main};
    for (const auto& file : set.owns_folder ? files_under(path) : Paths()) {
        if (file == set.main) continue;
        (languages().of_file(file) == set.language ? set.sources : set.others).push_back(file);
    }
    const auto imported = add_imports(set, source);
    // A C source that another one includes must not be compiled twice.
    std::erase_if(set.sources, [&](const fs::path& file) {
        if (set.language->search.empty() || file == set.main || !imported.contains(file)) {
            return false;
        }
        set.others.push_back(file);
        return true;
    });
    set.is_isolated = set.is_isolated || would_fail_in_place(set);
    return set;
}

std::string read_source(const fs::path& file) {
    std::string text = read_file(file);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw Failure("{} is UTF-16; save it as UTF-8", file.filename().native());
    }
    return normalised(std::move(text));
}

}  // namespace host
