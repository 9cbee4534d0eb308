#include "judge/batch.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "judge/evaluator.hpp"
#include "process/cores.hpp"
#include "process/worker_executor.hpp"

namespace host {
namespace {

/// Passes judgements from the threads that make them to the one that reports them.
class ResultQueue {
public:
    explicit ResultQueue(std::size_t threads) : working_(threads) {}

    void put(std::size_t index, Judgement judgement) {
        const std::lock_guard lock(mutex_);
        waiting_.emplace(index, std::move(judgement));
    }

    void leave(std::exception_ptr thrown) {
        const std::lock_guard lock(mutex_);
        if (!thrown_) thrown_ = std::move(thrown);
        if (--working_ == 0) all_left_.notify_one();
    }

    /// Moves what has come into `collected`. False once every thread has left. It waits a little
    /// first, because waking for each case would take a share of the cores from the cases.
    bool collect(std::map<std::size_t, Judgement>& collected) {
        std::unique_lock lock(mutex_);
        all_left_.wait_for(lock, std::chrono::milliseconds(25), [&] { return working_ == 0; });
        collected.merge(waiting_);
        return working_ > 0;
    }

    void rethrow() const {
        if (thrown_) std::rethrow_exception(thrown_);
    }

private:
    std::mutex mutex_;
    std::condition_variable all_left_;
    std::map<std::size_t, Judgement> waiting_;
    std::size_t working_;
    std::exception_ptr thrown_;
};

}  // namespace

void judge_in_parallel(const std::vector<Assignment>& assignments, const Workspace& workspace,
                       std::size_t jobs, const std::function<void(std::size_t, Judgement)>& deliver,
                       const std::function<void(std::size_t)>& tick) {
    jobs = std::min(jobs, assignments.size());
    ResultQueue queue(jobs);
    std::atomic<std::size_t> next = 0;
    const auto work = [&](const std::stop_token& stop, int core) {
        keep_to_core(core);
        try {
            WorkerExecutor executor(workspace);
            for (std::size_t i = next++; i < assignments.size() && !stop.stop_requested();
                 i = next++) {
                const auto& [problem, solution, stored] = assignments[i];
                queue.put(i, Evaluator(executor, *problem).judge(*solution, *stored));
            }
        } catch (...) {
            next = assignments.size();
            return queue.leave(std::current_exception());
        }
        queue.leave(nullptr);
    };
    std::vector<std::jthread> threads;
    const auto cores = allowed_cores();
    while (threads.size() < jobs) threads.emplace_back(work, cores[threads.size() % cores.size()]);

    std::map<std::size_t, Judgement> collected;
    std::size_t delivered = 0;
    for (bool more = true; more;) {
        more = queue.collect(collected);
        // At the end there are gaps only after an interrupt, and what did finish is still wanted.
        while (!collected.empty() && (!more || collected.begin()->first == delivered)) {
            auto first = collected.extract(collected.begin());
            deliver(first.key(), std::move(first.mapped()));
            ++delivered;
        }
        tick(delivered + collected.size());
    }
    queue.rethrow();
}

}  // namespace host
