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

/// With the texts of its samples. Nothing is built, so one that has to be generated stays as it is.
Problem as_shown(const Problem& package, const PackageReader& reader) {
    Problem shown = package;
    shown.path = reader.with_archives_named(package.path);
    for (Case& each : shown.tests.cases) {
        if (!each.is_sample) continue;
        if (const auto* const recipe = each.recipe()) {
            if (recipe->input.empty()) continue;
            CaseFiles files{recipe->input, {}};
            if (!recipe->answer.empty()) files.answers = {recipe->answer};
            each.data = std::move(files);
        }
        if (std::holds_alternative<CaseFiles>(each.data)) each.data = read_case(each, false);
    }
    return shown;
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
    const auto [packages, unloadable] = load_problems({options.problem}, catalog, reader);
    std::vector<Problem> shown;
    shown.reserve(packages.size());
    for (const Problem& package : packages) shown.push_back(as_shown(package, reader));
    if (options.json && shown.size() + unloadable.size() > 1) {
        print(to_json(shown));
    } else {
        for (const Problem& problem : shown) {
            if (&problem != shown.data()) print("\n");
            show(problem, options);
        }
    }
    for (const Result& row : unloadable) log::error("{}", row.judgement.detail);
    return unloadable.empty() ? ExitCode::success : ExitCode::error;
}

}  // namespace host
