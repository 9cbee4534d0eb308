#include "problems/submissions.hpp"

#include <algorithm>

#include "problems/plan.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

/// The samples come first in a plan, so their places do not change.
void keep_only_permissions(Solution& solution) {
    for (Expectation& each : solution.expectations) {
        each = {.source = each.source,
                .cases = each.cases,
                .permitted = each.permitted,
                .runs_every_case = each.runs_every_case};
    }
}

}  // namespace

void add_submissions(Problem& problem, PackageReader& reader) {
    const PluginFile* const plugin = plugin_of(problem);
    std::error_code unknown;
    if (!plugin || plugin->source.empty() ||
        !fs::is_directory(plugin->folder / "submissions", unknown)) {
        return;
    }
    Problem planned = problem;
    if (!planned.is_package()) use_plan(planned);
    const bool sanitizes = plugin->is_sanitized();
    for (Solution& solution : reader.read_submissions(plugin->folder, planned)) {
        // The room that sanitizers get might let a slow one pass.
        std::get<Source>(solution.program).sanitized = sanitizes && !solution.is_too_slow;
        problem.solutions.push_back(std::move(solution));
    }
}

void grade_submissions_on_samples(Problem& problem, bool a_part) {
    if (problem.is_package() || problem.cases.empty() ||
        std::ranges::none_of(problem.solutions, &Solution::is_shipped)) {
        return;
    }
    problem.plan.clear();
    use_plan(problem);
    if (a_part) std::ranges::for_each(problem.solutions, keep_only_permissions);
}

}  // namespace host
