// A solution against the reference, on one generated input.
#pragma once

#include <deque>
#include <functional>

#include "generate/inputs.hpp"
#include "judge/evaluator.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

struct StressCase {
    GeneratorCall origin;
    Generated generated;
    const Solution* solution = nullptr;   ///< the one that was judged
    const Solution* reference = nullptr;  ///< the one that gave the answer, if any did
    std::string answer{};
    std::string output{};
    Judgement judgement{};

    [[nodiscard]] bool failed() const {
        return !judgement.accepted() && judgement.verdict != Verdict::unchecked;
    }
};

/// Each step has a fresh process. A failure of the generator, the reference, the checker or the
/// executor is thrown as an Error, so that it cannot be taken for the solution's.
class StressRunner {
public:
    StressRunner(Executor& executor, const Problem& problem)
        : evaluator_(executor, problem), inputs_(executor, problem) {}

    [[nodiscard]] const Evaluator& evaluator() const { return evaluator_; }
    [[nodiscard]] const Problem& problem() const { return evaluator_.problem(); }

    [[nodiscard]] Generated generate(GeneratorCall origin,
                                     std::optional<Draws> script = std::nullopt) const;

    /// Under the solution's own limits, unless a shorter time is given.
    [[nodiscard]] StressCase run(const Solution& solution, GeneratorCall origin,
                                 Generated generated,
                                 std::optional<double> cpu_s = std::nullopt) const;

    /// A case of the search. Where the solution is itself taken as right, the problem's other
    /// solvers are held to it, and the case that is returned may be one of theirs.
    [[nodiscard]] StressCase explore(const Solution& solution, GeneratorCall origin) const;

private:
    void add_answer(StressCase& tried) const;
    void judge(StressCase& tried, std::optional<double> cpu_s = std::nullopt) const;

    /// Throws, blaming the generator, if the problem's validator refuses the input.
    void require_valid(const StressCase& tried) const;

    Evaluator evaluator_;
    Inputs inputs_;
};

// A StressRunner for each core.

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
