#include "problems/solution_paths.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/executables.hpp"
#include "base/log.hpp"
#include "base/shell_words.hpp"
#include "problems/command_line.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

bool is_header(const fs::path& file) {
    const Words endings{".h", ".hh", ".hpp", ".hxx", ".inc"};
    return std::ranges::count(endings, to_lower(file.extension().native())) > 0;
}

Program program_in_file(const fs::path& file) {
    if (languages().of_file(file)) return Source{fs::absolute(file)};
    try {
        if (is_executable(file)) return parse_command(shell_quote(fs::absolute(file).native()));
    } catch (const Error& error) {
        return BuildFailure{false, error.what()};
    }
    return BuildFailure{false,
                        format("it is not executable, and no language has the extension '{}'",
                               file.extension().native())};
}

void add_solutions(const std::string& path, std::vector<Solution>& solutions) {
    if (std::ranges::count(solutions, path, &Solution::name) > 0) return;
    if (!fs::is_directory(path)) {
        if (is_header(path)) return log::info("{} is a header, not a solution", path);
        solutions.push_back({path, program_in_file(path)});
    } else if (entry_points(path).size() <= 1) {
        solutions.push_back({path, Source{fs::canonical(path)}});
    } else {
        Words inside;
        for (const auto& entry : fs::directory_iterator(path)) {
            const std::string name = entry.path().filename();
            if (!name.starts_with('.') && !name.starts_with("__")) inside.push_back(entry.path());
        }
        std::ranges::sort(inside, natural_less);
        for (const auto& each : inside) {
            if (fs::is_directory(each) || languages().of_file(each)) {
                add_solutions(each, solutions);
            } else if (!is_header(each)) {
                log::warning("{} is not a source file, and is not judged", each);
            }
        }
    }
}

}  // namespace

std::vector<Solution> solutions_at(const Words& paths) {
    std::vector<Solution> solutions;
    for (const auto& path : paths) {
        if (std::error_code unknown; !fs::exists(path, unknown)) {
            throw Error("--solution: there is no file {} (a PROBLEM goes before --solution)", path);
        }
        add_solutions(path, solutions);
    }
    if (!paths.empty() && solutions.empty()) throw Error("--solution: none of those is a program");
    return solutions;
}

}  // namespace host
