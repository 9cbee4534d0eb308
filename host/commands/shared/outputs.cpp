#include "commands/shared/outputs.hpp"

#include <set>

#include "base/error.hpp"
#include "base/write_file.hpp"

namespace host {

Outputs::Outputs(Words paths) {
    std::set<fs::path> seen;
    for (auto& path : paths) {
        require_writable(path);
        const bool is_stdout = path == "-" || path == "/dev/stdout";
        takes_stdout_ = takes_stdout_ || is_stdout;
        if ((is_stdout || is_replaced_whole(path)) &&
            !seen.insert(is_stdout ? "-" : fs::weakly_canonical(fs::absolute(path))).second) {
            throw Error("two reports would go to {}; give each its own file", path);
        }
        if (std::error_code unknown; fs::exists(path, unknown))
            existing_.push_back(std::move(path));
    }
}

void Outputs::protect(const fs::path& file, std::string_view role) const {
    for (const auto& path : existing_) {
        if (would_replace(path, file)) throw Error("{} is {}; write to another file", path, role);
    }
}

void Outputs::protect(const Problem& problem) const {
    if (existing_.empty()) return;
    for (const Case& stored : problem.cases) {
        const auto* const files = std::get_if<CaseFiles>(&stored.data);
        if (!files) continue;
        const std::string role = "part of the case " + stored.name;
        protect(files->input, role);
        for (const auto& answer : files->answers) protect(answer, role);
    }
    protect(problem.path, "about to be run");
    for (const Solution& solution : problem.solutions) protect(solution.program);
    if (const auto* const checker = std::get_if<Program>(&problem.checker)) protect(*checker);
}

void Outputs::protect(const Program& program) const {
    const Words files = is_plugin(program) ? Words{std::get<PluginFunction>(program).file.path}
                                           : std::get<CommandLine>(program).words;
    for (const auto& file : files) protect(file, "about to be run");
}

}  // namespace host
