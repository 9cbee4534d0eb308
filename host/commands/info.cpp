#include <unistd.h>

#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "judge/read_case.hpp"
#include "report/files/problem_json.hpp"
#include "report/terminal/problem_text.hpp"

namespace host {
namespace {

/// With the texts of its samples. Nothing is built, so one that has to be generated stays as it is.
Problem as_shown(const BatchProblem& member, const PackageReader& reader) {
    Problem shown = member.problem;
    shown.path = reader.with_archives_named(shown.path);
    if (member.given && !shown.is_package()) {
        shown.tests.cases.assign(member.given->cases.begin(), member.given->cases.end());
    }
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

ExitCode execute(const InfoOptions& options, const Context& context) {
    const Workspace workspace;
    PackageReader reader(workspace);
    Batch batch(choose_places({options.problem}, options.settings, context.catalog(), reader),
                context);
    batch.load(reader);
    std::vector<Problem> shown;
    batch.for_each([&](const BatchProblem& member) { shown.push_back(as_shown(member, reader)); });
    if (options.json && !batch.is_alone()) {
        print(to_json(shown));
    } else {
        for (const Problem& problem : shown) {
            if (&problem != shown.data()) print("\n");
            show(problem, options);
        }
    }
    return batch.report_failures();
}

}  // namespace host
