#include "problems/solutions/paths.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "problems/solutions/command_line.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

bool is_header(const fs::path& file) {
    const Words endings{".h", ".hh", ".hpp", ".hxx", ".inc"};
    return std::ranges::count(endings, to_lower(file.extension().native())) > 0;
}

Code program_in_file(const fs::path& file) {
    if (languages().of_file(file)) return Source{fs::absolute(file)};
    try {
        if (is_executable(file)) return parse_command(shell_quote(fs::absolute(file).native()));
    } catch (const Error& error) {
        return BuildFailure{false, error.what()};
    }
    if (!file.has_extension()) {
        return BuildFailure{false,
                            "it is not executable, and has no extension to tell its language"};
    }
    return BuildFailure{false,
                        format("it is not executable, and no language has the extension '{}'",
                               file.extension().native())};
}

/// Documents, cases, settings, and what editors and compilers leave behind.
bool is_plainly_no_program(const fs::path& file) {
    const std::string name = file.filename();
    const auto [stem, last] = split_ending(without_txt(name));
    if (is_notes_file(name) || name.ends_with('~')) return true;
    if (stem.empty()) return name != last;  // a text file with no other ending
    return is_one_of(
        last,
        {"a",      "ans",  "bak",    "cbp",     "cfg", "class", "cmake", "csv", "dat",  "db",
         "depend", "doc",  "docx",   "gif",     "htm", "html",  "iml",   "in",  "ini",  "jpeg",
         "jpg",    "json", "layout", "lock",    "log", "md",    "mod",   "o",   "obj",  "odt",
         "ods",    "ok",   "out",    "partial", "pdf", "png",   "ppu",   "pyc", "rst",  "rtf",
         "svg",    "swp",  "tex",    "toml",    "tsv", "xls",   "xlsx",  "xml", "yaml", "yml"});
}

/// Whether a file in no known language may be somebody's work, and not, say, `sol` beside sol.c.
bool may_be_a_solution(const fs::path& file, const Paths& sources) {
    const auto is_its_source = [&](const fs::path& source) {
        return fs::path(source).replace_extension() == fs::path(file).replace_extension();
    };
    const bool may_be_built = !file.has_extension() || file.extension() == ".exe";
    return !is_header(file) && !is_plainly_no_program(file) &&
           !(may_be_built && std::ranges::any_of(sources, is_its_source));
}

/// A program's folder may hold any data, but not an archive or a source in another language.
bool is_one_program(const fs::path& folder) {
    const Paths sources = sources_under(folder);
    if (!are_one_program(sources)) return false;
    const fs::path main = sources.empty() ? fs::path() : choose_main(sources);
    const auto strangers = std::ranges::count_if(files_under(folder), [&](const fs::path& file) {
        const bool is_the_mains = file.stem() == main.stem() || is_called_main(main);
        if (is_the_mains && is_within(file, main.parent_path())) return false;
        return !languages().of_file(file) && may_be_a_solution(file, sources) &&
               is_other_file(without_txt(file.filename().native()));
    });
    if (strangers > (sources.empty() ? 1 : 0)) return false;
    if (sources.size() > 1) {
        log::info("{} is one program, which starts in {}", folder.filename().native(),
                  main.lexically_relative(folder).native());
    }
    return true;
}

void add_solutions(const std::string& path, std::vector<Solution>& solutions) {
    if (std::ranges::count(solutions, path, &Solution::name) > 0) return;
    if (!fs::is_directory(path)) {
        if (is_header(path)) return log::info("{} is a header, not a solution", path);
        return solutions.push_back({path, program_in_file(path)});
    }
    if (fs::canonical(path).filename().native().starts_with("__")) return;  // as __MACOSX
    if (is_one_program(fs::canonical(path))) {
        return solutions.push_back({path, Source{fs::canonical(path)}});
    }
    Words inside;
    for (const auto& entry : fs::directory_iterator(path)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with('.') && !name.starts_with("__")) inside.push_back(entry.path());
    }
    std::ranges::sort(inside, natural_less);
    const Paths sources = sources_under(path);
    for (const auto& each : inside) {
        if (fs::is_directory(each) || languages().of_file(each) ||
            may_be_a_solution(each, sources)) {
            add_solutions(each, solutions);
        } else if (!is_header(each)) {
            log::warning("{} is not a source file, and is not judged", each);
        }
    }
}

void keep_apart(std::vector<Solution>& solutions) {
    const auto paths = std::make_shared<Words>();
    for (Solution& solution : solutions) {
        if (auto* const source = std::get_if<Source>(&solution.program)) {
            paths->push_back(fs::weakly_canonical(source->path));
            source->other_solutions = paths;
        }
    }
}

}  // namespace

std::vector<Solution> solutions_at(const Words& paths) {
    std::vector<Solution> solutions;
    for (const auto& path : paths) {
        if (std::error_code unknown; !fs::exists(path, unknown)) {
            std::string hint = hint_at_similar(path);
            if (hint.empty() && path.find_first_of("./") == std::string::npos) {
                hint = " (a PROBLEM goes before --solution)";
            }
            throw Error("--solution: there is no file {}{}", path, hint);
        }
        add_solutions(path, solutions);
    }
    if (!paths.empty() && solutions.empty()) throw Error("--solution: none of those is a program");
    keep_apart(solutions);
    return solutions;
}

}  // namespace host
