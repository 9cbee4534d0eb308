#include "stress/runner_pool.hpp"

#include <mutex>
#include <thread>

namespace host {

RunnerPool::RunnerPool(const Workspace& workspace, const Problem& problem, std::size_t jobs) {
    while (runners_.size() < jobs) {
        runners_.emplace_back(executors_.emplace_back(workspace), problem);
    }
}

std::optional<std::uint64_t> RunnerPool::find_lowest(
    std::uint64_t end, const Look& look, const std::function<std::uint64_t()>& batch) const {
    std::mutex mutex;
    std::uint64_t next = 0;
    std::uint64_t lowest = end;
    std::exception_ptr thrown_there;
    const auto work = [&](const StressRunner& runner) {
        for (std::unique_lock lock(mutex); next < lowest;) {
            const Indices taken{next, next + std::min(batch(), lowest - next)};
            if (taken.end == taken.first) return;
            next = taken.end;
            lock.unlock();
            std::optional<std::uint64_t> found;
            std::exception_ptr thrown;
            try {
                found = look(runner, taken);
            } catch (...) {
                found = taken.first;
                thrown = std::current_exception();
            }
            lock.lock();
            if (!found || *found >= lowest) continue;
            lowest = *found;
            thrown_there = thrown;
        }
    };
    {
        std::vector<std::jthread> threads;
        for (std::size_t i = 1; i < runners_.size() && i < end; ++i) {
            threads.emplace_back(work, std::cref(runners_[i]));
        }
        work(own());
    }
    if (thrown_there) std::rethrow_exception(thrown_there);
    return lowest < end ? std::optional(lowest) : std::nullopt;
}

}  // namespace host
