#include "problems/solutions/paths.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "problems/solutions/command_line.hpp"
#include "process/confine/sealed.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

/// One row of the results.
struct Submission {
    std::string name;            ///< its path, as the user would type it
    fs::path path;               ///< the file or folder to judge
    std::set<fs::path> parts{};  ///< the files that it may use, even if they have rows too
    std::string doubt{};         ///< why it gets no mark
    std::string start_file{};    ///< within its folder, if it is one
};

bool is_folder_of_data(const fs::path& folder) {
    return is_any_case_of(folder.filename().native(),
                          {"data", "docs", "include", "samples", "test", "tests"});
}

/// Whether a file in no known language may be somebody's work, and not, say, `sol` beside sol.c.
bool may_be_a_solution(const fs::path& file, const Paths& sources) {
    const auto is_its_source = [&](const fs::path& source) {
        return source.parent_path() == file.parent_path() && source.stem() == file.stem();
    };
    const std::string name = file.filename();
    if (without_txt(name) != name && !file.stem().has_extension()) return false;
    const FileKind kind = kind_of_file(without_txt(name));
    const bool may_be_built = !file.has_extension() || file.extension() == ".exe";
    return (kind == FileKind::program || kind == FileKind::unknown) && !languages().of_file(file) &&
           !(may_be_built && std::ranges::any_of(sources, is_its_source));
}

/// A main.cpp owns all that is beside or below it. A start in src/ owns the folder that holds src/.
bool is_owned_by(const fs::path& start, const fs::path& file, const fs::path& folder) {
    for (fs::path above = start.parent_path(); above != folder; above = above.parent_path()) {
        if (above.filename() == "src") return is_within(file, above.parent_path());
    }
    return is_called_main(start) && is_within(file, start.parent_path());
}

/// What a folder holds, by real paths.
struct FolderContents {
    fs::path folder;
    Paths files = work_under(folder);
    Paths sources = sources_among(files, folder);
    Paths starts = starts_among(sources);

    /// Such as eva.rb or fay.zip. A program's folder may hold any other data.
    [[nodiscard]] bool is_unknown_work(const fs::path& file) const {
        return kind_of_file(without_txt(file.filename().native())) == FileKind::program &&
               may_be_a_solution(file, sources);
    }

    [[nodiscard]] bool is_one_program() const {
        if (sources.empty()) {
            const auto is_work = [&](const fs::path& file) { return is_unknown_work(file); };
            return std::ranges::count_if(files, is_work) <= 1;
        }
        if (starts.size() > 1) return false;
        const fs::path start = choose_start(sources);
        auto parts = parts_of(start);
        if (!starts.empty()) add_sources_that_share_headers(parts, sources);
        return std::ranges::none_of(files, [&](const fs::path& file) {
            const bool is_work = std::ranges::binary_search(sources, file)
                                     ? file.stem() != "__init__"
                                     : is_unknown_work(file);
            return is_work && !parts.contains(file) && !is_owned_by(start, file, folder);
        });
    }
};

class SubmissionSearch {
public:
    std::vector<Submission> found;

    void add(const fs::path& path) {
        if (is_file(path) && is_header(path)) {
            return log::info("{} is a header, not a solution", path.native());
        }
        if (!fs::is_directory(path)) return add_once({path, path});
        const fs::path folder = fs::canonical(path);
        if (!folder.filename().native().starts_with('.') && is_left_by_a_tool(folder)) {
            return log::warning("{} was made by a tool, and is not judged", path.native());
        }
        const FolderContents contents{folder};
        if (!contents.is_one_program()) return add_entries(path, contents);
        Submission whole{path, path};
        if (!contents.sources.empty()) {
            whole.start_file = choose_start(contents.sources).lexically_relative(folder);
        }
        const auto is_source = [](const fs::path& file) { return languages().of_file(file); };
        if (std::ranges::count_if(contents.files, is_source) > 1) {
            log::info("{} is one program, which starts in {}", folder.filename().native(),
                      whole.start_file);
        }
        add_once(std::move(whole));
    }

private:
    void add_once(Submission submission) {
        if (std::ranges::count(found, submission.name, &Submission::name) > 0) return;
        found.push_back(std::move(submission));
    }

    void add_entries(const fs::path& path, const FolderContents& contents) {
        std::set<fs::path> modules;
        for (const auto& start : contents.starts) modules.merge(parts_of(start));
        for (const auto& start : contents.starts) modules.erase(start);
        const auto is_module = [&](const fs::path& file) {
            return modules.contains(file) || file.stem() == "__init__";
        };
        for (const auto& entry : entries_in_natural_order(path)) {
            const fs::path real = contents.folder / entry.filename();
            Paths sources = contents.sources;
            std::erase_if(sources, [&](const fs::path& file) { return !is_within(file, real); });
            if (is_left_by_a_tool(real) || is_header(real)) continue;
            if (!sources.empty() && std::ranges::all_of(sources, is_module)) {
                log::info("{} is a part of another solution", entry.native());
            } else if (sources == Paths{real}) {
                add_source(entry, real, contents);
            } else if (fs::is_directory(real) ? !sources.empty() || !is_folder_of_data(real)
                                              : may_be_a_solution(real, contents.sources)) {
                add(entry);
            } else {
                log::warning("{} is not a solution, and is not judged", entry.native());
            }
        }
    }

    void add_source(const fs::path& path, const fs::path& source, const FolderContents& contents) {
        Submission row{path, path, parts_of(source)};
        for (const auto& start : contents.starts) {
            if (start == source || !row.parts.contains(start)) continue;
            log::warning("{} uses {}, which is judged too", row.name, start.filename().native());
        }
        // Beside the only main function, a source may be a part of that program, or broken work.
        const fs::path start = contents.starts.size() == 1 ? contents.starts.front() : fs::path();
        const auto may_be_linked = [&](const fs::path& file) {
            return file != start && languages().of_file(file) == languages().of_file(start) &&
                   languages().of_file(file)->compiles_all_sources();
        };
        if (source == start && std::ranges::any_of(contents.sources, may_be_linked)) {
            row.path = contents.folder;
        } else if (start.parent_path() == contents.folder && may_be_linked(source)) {
            row.doubt = format(
                "it has no main function, and {0} does not import it; if they are one program, "
                "rename {0} to main{1}, and if not, name each after --solution",
                start.filename().native(), start.extension().native());
        }
        add_once(std::move(row));
    }
};

Code code_of(const Submission& submission, std::shared_ptr<const Words> all_paths) {
    const fs::path& path = submission.path;
    if (!submission.doubt.empty()) return BuildFailure{false, submission.doubt};
    if (fs::is_directory(path) || languages().of_file(path)) {
        if (submission.parts.size() > 1) {
            Words others = *all_paths;
            std::erase_if(others, [&](auto& other) { return submission.parts.contains(other); });
            all_paths = std::make_shared<const Words>(std::move(others));
        }
        return Source{.path = fs::is_directory(path) ? fs::canonical(path) : fs::absolute(path),
                      .other_solutions = std::move(all_paths)};
    }
    try {
        if (is_executable(path)) {
            CommandLine command = parse_command(shell_quote(fs::absolute(path).native()));
            command.toolchain = toolchain_of_executable(command.words.front());
            return command;
        }
    } catch (const Error& error) {
        return BuildFailure{false, error.what()};
    }
    const auto reason = path.has_extension() ? format("no language has the extension '{}'",
                                                      path.extension().native())
                                             : "has no extension to tell its language";
    return BuildFailure{false, "it is not executable, and " + reason};
}

}  // namespace

std::vector<Solution> solutions_at(const Words& paths) {
    SubmissionSearch search;
    for (const auto& path : paths) {
        if (std::error_code unknown; !fs::exists(path, unknown)) {
            std::string hint = hint_at_similar(path);
            if (hint.empty() && path.find_first_of("./") == std::string::npos) {
                hint = " (a PROBLEM goes before --solution)";
            }
            throw Error("--solution: there is no file {}{}", path, hint);
        }
        search.add(path);
    }
    if (!paths.empty() && search.found.empty()) {
        throw Error("--solution: none of those is a program");
    }
    const auto all_paths = std::make_shared<Words>();
    for (const auto& each : search.found) all_paths->push_back(fs::weakly_canonical(each.name));
    std::vector<Solution> solutions;
    solutions.reserve(search.found.size());
    for (const auto& each : search.found) {
        solutions.push_back({.name = each.name,
                             .program = code_of(each, all_paths),
                             .start_file = each.start_file});
    }
    return solutions;
}

}  // namespace host
