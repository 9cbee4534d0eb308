#include <unistd.h>

#include "base/system/log.hpp"
#include "base/text/text.hpp"
#include "commands/commands.hpp"
#include "problems/plugin_problem.hpp"
#include "report/files/problem_json.hpp"
#include "report/terminal/text_table.hpp"

namespace host {
namespace {

Table tabulate(const std::vector<Problem>& problems) {
    Table table{"Problems", {{"problem"}, {"solvers"}, {"title"}}};
    for (const Problem& problem : problems) {
        Words solvers;
        for (const Solution& solver : problem.solutions) solvers.push_back(solver.name);
        table.rows.push_back({.cells = {problem.id, join(solvers, ", "), problem.about.title}});
    }
    return table;
}

}  // namespace

ExitCode execute(const ListOptions& options, const Context& context) {
    std::vector<Problem> problems;
    for (const auto& [file, shadowed] : context.catalog().entries()) {
        for (const auto& path : shadowed) {
            log::warning("{} is shadowed by {}", path.native(), file.path.native());
        }
        try {
            problems.push_back(load_plugin_problem(file));
        } catch (const Error& error) {
            log::warning("{}", error.what());
        }
    }
    if (problems.empty()) {
        log::warning("no problems are installed; `tasks paths` shows where they go");
    }
    print(options.json ? to_json(problems)
                       : to_text(tabulate(problems), terminal_width(), Palette(STDOUT_FILENO)));
    return ExitCode::success;
}

}  // namespace host
