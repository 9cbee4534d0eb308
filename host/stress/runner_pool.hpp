// A StressRunner for each core.
#pragma once

#include <deque>
#include <functional>

#include "process/worker/worker_executor.hpp"
#include "stress/runner.hpp"

namespace host {

class RunnerPool {
public:
    RunnerPool(const Workspace& workspace, const Problem& problem, std::size_t jobs);

    /// The one that works on the calling thread.
    [[nodiscard]] const StressRunner& own() const { return runners_.front(); }

    struct Indices {
        std::uint64_t first = 0;
        std::uint64_t end = 0;
    };

    /// Returns the lowest of the indices that it is looking for, if there is one.
    using Look = std::function<std::optional<std::uint64_t>(const StressRunner&, Indices)>;

    /// The lowest index below `end` that `look` finds, however many runners there are. Each takes
    /// the next `batch()` indices when it is free, and stops if that is 0. An exception counts as
    /// found at the first of its indices, and is thrown here if that is the lowest.
    std::optional<std::uint64_t> find_lowest(std::uint64_t end, const Look& look,
                                             const std::function<std::uint64_t()>& batch) const;

private:
    std::deque<WorkerExecutor> executors_;
    std::vector<StressRunner> runners_;
};

}  // namespace host
