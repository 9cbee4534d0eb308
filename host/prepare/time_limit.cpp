#include "prepare/time_limit.hpp"

#include <cmath>

#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/system/terminal.hpp"
#include "base/text/hash.hpp"
#include "cache/cache.hpp"
#include "judge/batch/batch.hpp"
#include "model/results.hpp"
#include "prepare/fingerprints.hpp"
#include "prepare/reuse.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

std::string timing_key(const PreparedProblem& timed) {
    std::string parts = begin_run("test", {}).machine.cpu + fingerprint_of(timed.judging);
    for (const PreparedSolution& solution : timed.solutions) {
        parts += fingerprint_of(solution.program) + wire::encode(solution.limits.values) +
                 wire::encode(solution.io) + wire::encode(solution.claims.sets_time_limit);
    }
    for (const Case& each : timed.cases) {
        parts += format("\n{} {}", each.rules, fingerprint_of(each, timed.raw_input));
    }
    return "slowest run " + hash_of(parts);
}

std::vector<Assignment> assign_timing_runs(const PreparedProblem& timed) {
    std::vector<Assignment> assignments;
    for (const PreparedSolution& solution : timed.solutions) {
        const auto& chosen = solution.claims.sets_time_limit.value();
        assignments.push_back({&timed, &solution, chosen.empty() ? every_case_of(timed) : chosen,
                               std::make_unique<FailFast>(Verdict::time_limit)});
    }
    return assignments;
}

double time_slowest_run(const PreparedProblem& timed, const Workspace& workspace,
                        const Settings& settings, InferredLimit& inferred) {
    std::optional<double> slowest_s;
    std::string cause;
    const auto deliver = [&](const Assignment& done, std::size_t index,
                             const Judgement& judgement) {
        if (judgement.accepted() || judgement.verdict == Verdict::wrong_answer) {
            slowest_s = std::max(slowest_s.value_or(0), judgement.usage.cpu_s);
            inferred.judgements[done.solution->name].emplace(index, judgement);
        } else if (cause.empty()) {
            cause = format(" ({}: {})", done.solution->name, judgement.detail);
        }
    };
    Progress progress;
    const auto tick = [&](std::size_t done, std::size_t total) {
        progress.show(static_cast<double>(done) / static_cast<double>(total + 1),
                      "finding the time limit of " + timed.id);
    };
    auto assignments = assign_timing_runs(timed);
    RunStore store(workspace, settings.is_fresh);
    for (Assignment& each : assignments) store.attach(each, settings.check);
    judge_in_parallel(assignments, workspace, settings.jobs, {deliver, tick});
    store.save();
    if (slowest_s) return *slowest_s;
    throw Error(
        "{} states no time limit, and has no accepted solution that runs here to show it{}; give "
        "--time-limit",
        timed.id, cause);
}

}  // namespace

InferredLimit infer_time_limit(const PreparedProblem& timed, const TimeLimitRule& rule,
                               bool may_recall, const Workspace& workspace,
                               const Settings& settings) {
    Cache cache(user_cache_folder());
    const std::string key = timing_key(timed);
    const fs::path folder = workspace.new_folder();
    InferredLimit inferred;
    std::optional<double> slowest_s;
    if (may_recall && !settings.is_fresh && cache.restore(key, folder)) {
        slowest_s = parse_number(read_file(folder / "seconds"));
    }
    if (!slowest_s) {
        slowest_s = time_slowest_run(timed, workspace, settings, inferred);
        create_file(folder / "seconds", format("{}", *slowest_s), Durability::none);
        cache.store(key, folder, {});
    }
    inferred.cpu_s =
        rule.resolution_s * std::max(1.0, std::ceil(*slowest_s * rule.factor / rule.resolution_s));
    return inferred;
}

}  // namespace host
