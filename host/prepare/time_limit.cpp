#include "prepare/time_limit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "cache/cache.hpp"
#include "judge/batch/batch.hpp"
#include "model/results.hpp"

namespace host {
namespace {

constexpr double longest_trial_s = 60;

const std::vector<Case>& trial_cases_of(const Problem& problem) {
    return problem.trial_cases.empty() ? problem.cases : problem.trial_cases;
}

std::string cache_key(const Problem& problem) {
    std::string key = format("slowest run\n{}\n", begin_run("test", {}).machine.cpu);
    for (const Solution& solution : problem.timing_solutions) {
        key += fingerprint_of(solution.program);
    }
    for (const Case& each : trial_cases_of(problem)) {
        const auto* const files = std::get_if<CaseFiles>(&each.data);
        std::error_code unknown;
        key += format("\n{} {}", each.name, files ? fs::file_size(files->input.str(), unknown) : 0);
    }
    return key;
}

std::vector<Assignment> assign_trials(const Problem& problem) {
    const auto& cases = trial_cases_of(problem);
    std::vector<Assignment> trials;
    for (const Solution& solution : problem.timing_solutions) {
        Assignment& trial = trials.emplace_back(Assignment{&problem, &solution});
        const auto& chosen = solution.sets_time_limit.value();
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (chosen.empty() || std::ranges::count(chosen, i) > 0) {
                trial.cases.push_back(&cases[i]);
            }
        }
        trial.skip_rule = std::make_unique<FailFast>(Verdict::time_limit);
    }
    return trials;
}

/// Throws if none of them could be run to its end.
double time_slowest_run(const Problem& problem, const Workspace& workspace, std::size_t jobs,
                        JudgementMemo& memo) {
    const auto trials = assign_trials(problem);
    std::size_t total = 0;
    for (const Assignment& trial : trials) total += trial.cases.size();
    std::optional<double> slowest_s;
    std::string cause;
    const auto deliver = [&](const Assignment& trial, const Case&, const Judgement& judgement) {
        if (!judgement.accepted() && judgement.verdict != Verdict::wrong_answer) {
            if (cause.empty()) cause = format(" ({}: {})", trial.solution->name, judgement.detail);
            return;
        }
        slowest_s = std::max(slowest_s.value_or(0), judgement.usage.cpu_s);
    };
    Progress progress;
    const auto tick = [&](std::size_t done) {
        progress.show(static_cast<double>(done) / static_cast<double>(total + 1),
                      "finding the time limit of " + problem.id);
    };
    judge_in_parallel(trials, workspace, jobs, {deliver, tick}, memo);
    if (slowest_s) return *slowest_s;
    throw Error(
        "{} states no time limit, and has no accepted solution that runs here to show it{}; give "
        "--time-limit",
        problem.id, cause);
}

bool judges_a_timing_solution(const Problem& problem) {
    return std::ranges::any_of(
               problem.solutions,
               [](const Solution& solution) { return solution.sets_time_limit.has_value(); }) &&
           problem.is_package();
}

}  // namespace

void infer_time_limit(Problem& problem, const Workspace& workspace, std::size_t jobs,
                      JudgementMemo& memo) {
    const auto [factor, resolution_s] = problem.time_limit_rule.value();
    Cache cache(user_cache_folder());
    const std::string key = cache_key(problem);
    const fs::path folder = workspace.new_folder();
    std::optional<double> slowest_s;
    if (!judges_a_timing_solution(problem) && cache.restore(key, folder)) {
        slowest_s = parse_number(read_file(folder / "seconds"));
    }
    if (!slowest_s) {
        // The user's memory limit is not the package's, and runs without it cannot be reused.
        const Limits chosen = std::exchange(problem.chosen_limits, {longest_trial_s, std::nullopt});
        JudgementMemo unkept;
        slowest_s = time_slowest_run(problem, workspace, jobs, chosen.memory_bytes ? unkept : memo);
        problem.chosen_limits = chosen;
        create_file(folder / "seconds", format("{}", *slowest_s), Durability::none);
        cache.store(key, folder, {});
    }
    problem.limits.cpu_s =
        resolution_s * std::max(1.0, std::ceil(*slowest_s * factor / resolution_s));
}

}  // namespace host
