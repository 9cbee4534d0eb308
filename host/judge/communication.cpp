#include "judge/communication.hpp"

#include <span>

#include "judge/checkers/protocols.hpp"

namespace host {
namespace {

/// The manager comes first. It has its input both ways, as CMS gives it.
std::vector<JobWithFiles> manager_and_solutions(const PreparedProblem& problem, const Job& solution,
                                                const Pass& pass) {
    const auto [processes, uses_fifos] = problem.judging.communication;
    std::vector<JobWithFiles> group{
        {{.program = runnable(problem.judging.interactor.value().program),
          .limits = problem.helper_limits.values,
          .trust = Trust::helper},
         {{"input.txt", pass.input}},
         pass.input}};
    for (std::size_t i = 0; i < processes; ++i) {
        const Words fifos{format("m_to_u{}", i), format("u{}_to_m", i)};
        group[0].fifos = group[0].fifos + Words{fifos[1], fifos[0]};
        const Words number = processes > 1 ? Words{std::to_string(i)} : Words();
        JobWithFiles& own = group.emplace_back(
            JobWithFiles{with_arguments(solution, uses_fifos ? fifos + number : number)});
        if (uses_fifos) own.fifos = fifos;
        if (!uses_fifos) own.job.pipes = {fifos[0], fifos[1]};
    }
    group[0].job = with_arguments(group[0].job, group[0].fifos);
    return group;
}

}  // namespace

Evaluation communicate(Executor& executor, const PreparedProblem& problem, const Job& solution,
                       const SolutionLimits& limits, const Pass& pass) {
    const PreparedChecker& manager = problem.judging.interactor.value();
    if (auto unbuilt = judge_if_unbuilt(manager.program, "the manager")) return {{}, *unbuilt};
    std::vector<RunResult> runs =
        executor.run_group(manager_and_solutions(problem, solution, pass));
    Usage usage;
    for (const RunResult& run : std::span(runs).subspan(1)) {
        usage = greater_of({usage.wall_s, usage.cpu_s + run.usage.cpu_s, usage.memory_bytes},
                           run.usage);
    }
    const auto failed = std::find_if_not(runs.begin() + 1, runs.end(), std::mem_fn(&RunResult::ok));
    RunResult& run = failed == runs.end() ? runs[1] : *failed;
    run.usage = usage;
    // A manager that crashes leaves its solutions waiting, through no fault of theirs.
    const bool is_abandoned =
        run.status == RunStatus::wall_limit && !runs[0].ok() && !runs[0].broke_a_limit();
    Judgement judgement =
        run.ok() || is_abandoned
            ? read_checker({Protocol::cms, manager.points, pass.rules.worth, "manager"}, runs[0])
            : judge_failure(run, limits, "");
    judgement.usage = usage;
    // The time limit is for all the processes together.
    return {std::move(run), held_to_time_limit(std::move(judgement), limits)};
}

}  // namespace host
