#include "process/worker/pool.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "process/child/cores.hpp"

namespace host {

Pool::Pool(const Workspace& workspace, std::optional<std::size_t> jobs, std::size_t most)
    : cores_(allowed_cores()) {
    const std::size_t size = std::min(jobs ? *jobs : usable_cores(), most);
    while (executors_.size() < size) executors_.emplace_back(workspace);
}

void Pool::run(const std::function<bool(Executor&)>& step, const std::function<void(bool)>& tick) {
    std::mutex mutex;
    std::condition_variable all_done;
    std::size_t running = executors_.size();
    std::exception_ptr thrown;
    std::atomic<bool> has_failed = false;
    const auto work = [&](const std::stop_token& stop, std::size_t thread) {
        keep_to_core(cores_[thread % cores_.size()]);
        try {
            while (!stop.stop_requested() && !has_failed && step(executors_[thread])) {
            }
        } catch (...) {
            if (!has_failed.exchange(true)) thrown = std::current_exception();
        }
        const std::lock_guard lock(mutex);
        if (--running == 0) all_done.notify_one();
    };
    std::vector<std::jthread> threads;
    while (threads.size() < executors_.size()) threads.emplace_back(work, threads.size());
    // Waking for each step would take time from the steps.
    for (bool is_last = false; !is_last;) {
        std::unique_lock lock(mutex);
        is_last =
            all_done.wait_for(lock, std::chrono::milliseconds(25), [&] { return running == 0; });
        lock.unlock();
        if (tick) tick(is_last);
    }
    if (thrown) std::rethrow_exception(thrown);
}

void for_each_in_parallel(std::size_t count, std::optional<std::size_t> jobs,
                          const Workspace& workspace,
                          const std::function<void(Executor&, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    Pool(workspace, jobs, count).run([&](Executor& executor) {
        const std::size_t index = next++;
        if (index < count) work(executor, index);
        return index < count;
    });
}

}  // namespace host
