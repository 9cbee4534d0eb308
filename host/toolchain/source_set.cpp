#include "toolchain/source_set.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "toolchain/imports.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

const Language* forced_language(const Source& source) {
    if (source.language.empty()) return nullptr;
    const Language* const language = languages().named(source.language);
    if (!language) throw Error("the language {} is not in the table of languages", source.language);
    return language;
}

/// What the source says of itself comes before what its package says of all sources.
const Language* choose_dialect(const SourceSet& set, const Source& source) {
    const Language& language = *set.language;
    if (const auto* const forced = language.dialect_named(source.language)) return forced;
    const std::string start = normalised(read_start(set.main, 200));
    const std::string first_line = start.starts_with("#!") ? start.substr(0, start.find('\n')) : "";
    const auto is_named = [&](const std::string& word) { return mentions_word(first_line, word); };
    for (const Language& dialect : language.dialects) {
        if (std::ranges::count(dialect.extensions, to_lower(set.main.extension().native())) > 0 ||
            std::ranges::any_of(dialect.shebang, is_named)) {
            return &dialect;
        }
    }
    for (const auto& name : source.dialects) {
        if (const auto* const named = language.dialect_named(name)) return named;
    }
    return &language;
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

/// A package's own program is all that its folder holds. In a user's folder there may be more.
bool is_defined_by_a_package(const Source& source) {
    return !source.language.empty() || !source.entry.empty() || source.may_have_scripts;
}

fs::path start_in_folder(const SourceSet& set, const Source& source, const Paths& files,
                         const Paths& sources) {
    if (const auto entry = find_entry(set.folder, source.entry, sources)) return *entry;
    if (!sources.empty()) return choose_start(sources);
    if (set.language && files.size() == 1) return files.front();
    throw Error("it has no source file in {}, only {}{}",
                set.language ? set.language->name : "a known language",
                files.front().filename().native(), files.size() > 1 ? " and others" : "");
}

/// Go ignores the build constraints of the files that it is given by name.
bool is_left_out_on_a_judge(const fs::path& file) {
    return file.extension() == ".go" && mentions(read_start(file, 4096), "go:build !ONLINE_JUDGE");
}

/// Sets all that a folder decides. Imports are yet to be followed.
void read_folder(SourceSet& set, const Source& source) {
    const bool is_whole = is_defined_by_a_package(source);
    const Paths files = is_whole ? files_under(set.folder) : work_under(set.folder);
    if (files.empty()) throw Failure("it has no source file");
    Paths sources = is_whole ? files : sources_among(files, set.folder);
    std::erase_if(sources, [&](const fs::path& file) {
        return !languages().of_file(file) ||
               (set.language && languages().of_file(file) != set.language);
    });
    set.main = start_in_folder(set, source, files, sources);
    const Language* const language = set.language ? set.language : languages().of_file(set.main);
    set.sources = {set.main};
    for (const auto& file : files) {
        if (file == set.main || is_left_out_on_a_judge(file)) continue;
        const bool is_source = language && languages().of_file(file) == language;
        const bool is_spare = is_source && std::ranges::binary_search(sources, file);
        if (is_source && (is_whole || (is_spare && source.takes_spare_sources))) {
            set.sources.push_back(file);
        } else if (is_source && language->compiles_all_sources()) {
            if (is_spare) set.spare.push_back(file);
        } else if (is_whole || is_within(fs::canonical(file), set.folder)) {
            set.others.push_back(file);  // but not a link to some other file of the user's
        }
    }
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

/// A C source that another one includes must not be compiled twice.
void set_aside_included_sources(SourceSet& set, const std::set<fs::path>& imported) {
    for (const auto& file : imported) {
        if (file != set.main && std::erase(set.sources, file) > 0) set.others.push_back(file);
    }
}

/// Adds what the sources import, and what those files do.
void add_imports(SourceSet& set, const Source& source) {
    // A package that adds files, such as a grader, says itself what is linked.
    const bool links_headers = !is_defined_by_a_package(source) && source.overlays.empty();
    std::set<fs::path> known(set.sources.begin(), set.sources.end());
    known.insert(set.others.begin(), set.others.end());
    // javac would not find a class whose folder is not named after its package.
    Paths& imports = set.owns_folder && set.language->name == "java" ? set.sources : set.others;
    std::set<fs::path> imported;
    for (Paths waiting = set.sources; !waiting.empty();) {
        const fs::path importer = waiting.back();
        waiting.pop_back();
        for (const auto& file :
             imports_of(importer, *set.language, set.main.parent_path(), source.build.flags)) {
            if (hides_python_library(file, set) ||
                (!known.contains(file) && is_another_solution(file, set, source))) {
                set.is_isolated = true;
                continue;
            }
            if (imported.insert(file).second) waiting.push_back(file);
            if (known.insert(file).second) imports.push_back(file);
            const auto own = links_headers ? source_for_header(file, *set.language) : std::nullopt;
            if (own && !is_another_solution(*own, set, source) && known.insert(*own).second) {
                set.sources.push_back(*own);
                waiting.push_back(*own);
            }
        }
    }
    std::erase_if(set.spare, [&](const fs::path& file) { return known.contains(file); });
    if (!set.language->search.empty()) set_aside_included_sources(set, imported);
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

}  // namespace

SourceSet find_sources(const Source& source) {
    // A ".." after a link does not lead where its text says.
    fs::path path = source.path;
    if (path != path.lexically_normal() || !path.has_filename()) {
        path = fs::is_directory(path) ? fs::canonical(path)
                                      : fs::weakly_canonical(path.parent_path()) / path.filename();
    }
    SourceSet set{.language = forced_language(source), .owns_folder = fs::is_directory(path)};
    set.folder = set.owns_folder ? path : path.parent_path();
    set.main = path;
    set.sources = {path};
    if (set.owns_folder) read_folder(set, source);
    if (!set.language) set.language = languages().of_file(set.main);
    if (!set.language) {
        throw Error("no language has the extension '{}'", set.main.extension().native());
    }
    set.dialect = choose_dialect(set, source);
    add_imports(set, source);
    set.is_isolated = set.is_isolated || is_defined_by_a_package(source) ||
                      !source.overlays.empty() || !source.constants.empty() ||
                      would_fail_in_place(set);
    return set;
}

Source with_spare_sources(Source source) {
    source.takes_spare_sources = true;
    return source;
}

std::string read_source(const fs::path& file) {
    std::string text = read_file(file);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw Failure("{} is UTF-16; save it as UTF-8", file.filename().native());
    }
    return normalised(std::move(text));
}

}  // namespace host
