#include "judge/batch/batch.hpp"

#include <algorithm>
#include <thread>

#include "judge/batch/case_queue.hpp"
#include "judge/evaluator.hpp"
#include "process/child/cores.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

void judge_from(CaseQueue& queue, const std::vector<Assignment>& assignments,
                const Workspace& workspace, JudgementMemo& memo, const std::stop_token& stop) {
    WorkerExecutor executor(workspace);
    while (!stop.stop_requested()) {
        const auto place = queue.take();
        if (!place) return;
        const Assignment& assignment = assignments[place->assignment];
        const Evaluator evaluator(executor, *assignment.problem);
        queue.finish(*place,
                     memo.judge(evaluator, *assignment.solution, *assignment.cases[place->index]));
    }
}

}  // namespace

void judge_in_parallel(const std::vector<Assignment>& assignments, const Workspace& workspace,
                       std::size_t jobs, const BatchListener& listener, JudgementMemo& memo) {
    std::size_t total = 0;
    for (const Assignment& assignment : assignments) total += assignment.cases.size();
    jobs = std::min(jobs, total);
    CaseQueue queue(assignments, jobs);
    const auto work = [&](const std::stop_token& stop, int core) {
        keep_to_core(core);
        try {
            judge_from(queue, assignments, workspace, memo, stop);
        } catch (...) {
            return queue.leave(std::current_exception());
        }
        queue.leave(nullptr);
    };
    std::vector<std::jthread> threads;
    const auto cores = allowed_cores();
    while (threads.size() < jobs) threads.emplace_back(work, cores[threads.size() % cores.size()]);

    for (bool more = true; more;) {
        auto collected = queue.collect();
        more = collected.is_more_to_come;
        for (auto& [place, judgement] : collected.judgements) {
            const Assignment& assignment = assignments[place.assignment];
            listener.deliver(assignment, *assignment.cases[place.index], std::move(judgement));
        }
        listener.tick(collected.finished);
    }
    queue.rethrow();
}

}  // namespace host
