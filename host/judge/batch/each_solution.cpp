#include "judge/batch/each_solution.hpp"

#include <cmath>

#include "base/system/terminal.hpp"
#include "judge/batch/batch.hpp"
#include "judge/batch/package_result.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

std::string JudgedSolution::describe_surprise() const {
    return result.detail.empty()
               ? format("{} {}", solution->name, complaint)
               : format("{} is not as declared: {}{}{}", solution->name, result.detail,
                        complaint.empty() ? "" : "; it ", complaint);
}

std::vector<JudgedSolution> judge_each_solution(const PreparedProblem& problem,
                                                const Workspace& workspace) {
    std::vector<Assignment> assignments;
    std::vector<JudgedSolution> judged;
    for (const PreparedSolution& solution : problem.solutions) {
        auto& added =
            assignments.emplace_back(Assignment{&problem, &solution, every_case_of(problem)});
        if (solution.claims.is_in_package) {
            added.skip_rule = std::make_unique<SettledResult>(problem, solution);
        }
        judged.push_back({&solution});
    }
    WorkerExecutor executor(workspace);
    std::vector<Judgement> judgements;
    const auto deliver = [&](const Assignment& assignment, std::size_t index, Judgement judgement) {
        JudgedSolution& own = judged[static_cast<std::size_t>(&assignment - assignments.data())];
        own.slowest_s = std::max(own.slowest_s, judgement.usage.cpu_s);
        own.skips_cases =
            own.skips_cases || !own.solution->claims.handles(problem.cases[index].size);
        if (own.complaint.empty() && !judgement.accepted() &&
            judgement.verdict != Verdict::skipped) {
            own.first_failure = judgement.verdict;
            own.complaint = format("gets {} on {}: {}", name_of(judgement.verdict),
                                   problem.cases[index].name, judgement.detail);
        }
        judgements.push_back(std::move(judgement));
        if (judgements.size() == problem.cases.size()) {
            own.result =
                grade_solution(executor, problem, *own.solution, std::exchange(judgements, {}));
        }
    };
    Progress progress;
    const auto tick = [&](std::size_t done, std::size_t total) {
        progress.show(static_cast<double>(done) / static_cast<double>(total + 1),
                      "judging " + problem.id);
    };
    judge_in_parallel(assignments, workspace, std::nullopt, {deliver, tick});
    return judged;
}

double suggest_time_limit(const std::vector<JudgedSolution>& judged) {
    double limit_s = 1;
    for (const JudgedSolution& each : judged) {
        if (each.should_be_in_time()) {
            limit_s = std::max(limit_s, std::ceil(4 * each.slowest_s) / 2);
        }
    }
    return limit_s;
}

}  // namespace host
