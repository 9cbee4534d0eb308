#include <unistd.h>

#include "commands/commands.hpp"
#include "problems/plugin_problem.hpp"
#include "report/problem_json.hpp"
#include "report/problem_text.hpp"

namespace host {

ExitCode execute(const InfoOptions& options, const Catalog& catalog) {
    const Problem problem = load_plugin_problem(catalog.find(options.problem));
    print(options.json ? to_json(problem) : to_text(problem, Palette(STDOUT_FILENO)));
    return ExitCode::success;
}

}  // namespace host
