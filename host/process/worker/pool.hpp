// The one pool of threads. Each has an executor, and keeps to a core of its own.
#pragma once

#include <deque>

#include "process/worker/worker_executor.hpp"

namespace host {

class Pool {
public:
    /// By default there is a thread for each core, but never more than `most`.
    Pool(const Workspace& workspace, std::optional<std::size_t> jobs, std::size_t most = SIZE_MAX);

    /// For the calling thread, between runs.
    [[nodiscard]] Executor& own_executor() { return executors_.front(); }

    /// Each thread calls `step` until that returns false. Meanwhile the calling thread calls `tick`
    /// some tens of times a second, and with `is_last` at the end. The first exception stops all
    /// the threads, and is thrown here.
    void run(const std::function<bool(Executor&)>& step,
             const std::function<void(bool is_last)>& tick = {});

private:
    std::deque<WorkerExecutor> executors_;
    std::vector<int> cores_;
};

/// Calls `work` for each index below `count`.
void for_each_in_parallel(std::size_t count, std::optional<std::size_t> jobs,
                          const Workspace& workspace,
                          const std::function<void(Executor&, std::size_t)>& work);

}  // namespace host
