#include "process/worker/pool.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "process/worker/worker_executor.hpp"

namespace host {

void for_each_in_parallel(std::size_t count, std::size_t jobs, const Workspace& workspace,
                          const std::function<void(Executor&, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        try {
            WorkerExecutor executor(workspace);
            for (std::size_t index = next++; index < count; index = next++) work(executor, index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> threads;
    while (threads.size() < std::min(jobs, count)) {
        threads.push_back(std::async(std::launch::async, take_turns));
    }
    for (auto& thread : threads) thread.get();
}

}  // namespace host
