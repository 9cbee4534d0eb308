#include "commands/shared/confine.hpp"

#include "model/problem_files.hpp"

namespace host {

void confine_programs(Workspace& workspace, std::span<const Problem> problems,
                      const JudgingOptions& options) {
    Words programs;
    for (const Problem& problem : problems) {
        for (const Program* program : programs_of(problem)) {
            const auto* const command = std::get_if<CommandLine>(program);
            if (command) {
                programs.insert(programs.end(), command->words.begin(), command->words.end());
            }
        }
    }
    if (options.unconfined || programs.empty()) return;
    Words hidden;
    for (const Problem& problem : problems) {
        hidden.insert(hidden.end(), problem.secret_files.begin(), problem.secret_files.end());
        for_each_case_file(problem, [&](const auto& file, const auto&) { hidden.push_back(file); });
    }
    workspace.confine(std::move(hidden), std::move(programs));
}

}  // namespace host
