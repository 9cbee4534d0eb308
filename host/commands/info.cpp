#include <unistd.h>

#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "judge/read_case.hpp"
#include "problems/load.hpp"
#include "problems/plugin_problem.hpp"
#include "report/files/problem_json.hpp"
#include "report/terminal/problem_text.hpp"

namespace host {
namespace {

/// Nothing is built, so a sample that has to be generated is left as it is.
void read_samples(Problem& problem) {
    for (Case& each : problem.cases) {
        if (!each.is_sample) continue;
        if (const auto* const recipe = each.recipe()) {
            if (recipe->input.empty()) continue;
            CaseFiles files{recipe->input, {}};
            if (!recipe->answer.empty()) files.answers = {recipe->answer};
            each.data = std::move(files);
        }
        if (std::holds_alternative<CaseFiles>(each.data)) each.data = read_case(each, false);
    }
}

void show(const Problem& problem, const InfoOptions& options) {
    print(options.json ? to_json(problem) : to_text(problem, Palette(STDOUT_FILENO)));
}

}  // namespace

ExitCode execute(const InfoOptions& options, const Catalog& catalog) {
    if (!names_packages(options.problem)) {
        show(load_plugin_problem(catalog.find(options.problem)), options);
        return ExitCode::success;
    }
    const Workspace workspace;
    PackageReader reader(workspace);
    Loaded loaded = load_problems({options.problem}, catalog, reader);
    for (Problem& problem : loaded.problems) {
        read_samples(problem);
        problem.path = reader.with_archives_named(problem.path);
    }
    if (options.json && loaded.problems.size() + loaded.unloadable.size() > 1) {
        print(to_json(loaded.problems));
    } else {
        for (const Problem& problem : loaded.problems) {
            if (&problem != loaded.problems.data()) print("\n");
            show(problem, options);
        }
    }
    for (const Result& row : loaded.unloadable) log::error("{}", row.judgement.detail);
    return loaded.unloadable.empty() ? ExitCode::success : ExitCode::error;
}

}  // namespace host
