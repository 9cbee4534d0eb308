// A solution against the reference, on one generated input.
#pragma once

#include <functional>

#include "generate/inputs.hpp"
#include "judge/evaluator.hpp"
#include "process/worker/pool.hpp"

namespace host {

struct StressCase {
    /// Why nobody was judged on it.
    enum class Skip : std::uint8_t { none, invalid, unanswered };

    std::optional<GeneratorCall> origin;  ///< none for a stored input, or one that was made from it
    Generated generated;
    const PreparedSolution* solution = nullptr;   ///< the one that was judged
    const PreparedSolution* reference = nullptr;  ///< the one that gave the answer, if any did
    std::optional<std::string> answer{};
    RunResult run{};
    Judgement judgement{};
    std::size_t rules = 0;                           ///< of a group that takes it
    std::uint64_t size = origin ? origin->size : 0;  ///< that a solver has to handle
    std::string stored_name{};                       ///< of the case that it is, or came from
    Skip skip = Skip::none;                          ///< the judgement's detail then says more

    [[nodiscard]] CaseText text() const { return {generated.input, answer, rules}; }
    [[nodiscard]] bool failed() const {
        return skip == Skip::none && !judgement.accepted() &&
               judgement.verdict != Verdict::unchecked;
    }
};

/// Each step has a fresh process. A failure of the generator, the checker or the executor is thrown
/// as an Error, so that it cannot be taken for the solution's.
class StressRunner {
public:
    StressRunner(Executor& executor, const PreparedProblem& problem)
        : evaluator_(executor, problem), inputs_(executor, problem) {}

    [[nodiscard]] const Evaluator& evaluator() const { return evaluator_; }
    [[nodiscard]] const PreparedProblem& problem() const { return evaluator_.problem(); }

    [[nodiscard]] Generated generate(GeneratorCall origin,
                                     std::optional<Draws> script = std::nullopt) const;

    /// Under the solution's own limits, unless a shorter time is given.
    [[nodiscard]] StressCase run(const PreparedSolution& solution, GeneratorCall origin,
                                 Generated generated,
                                 std::optional<double> cpu_s = std::nullopt) const;

    /// The same for an input of our own making, which is validated first. It is `like` another in
    /// all else.
    [[nodiscard]] StressCase run_invented(const StressCase& like, std::string input,
                                          std::optional<double> cpu_s = std::nullopt) const;

    /// Against its own answer, if it has one.
    [[nodiscard]] StressCase run_stored(const PreparedSolution& solution, const Case& stored) const;

    /// In a fresh process, against the same answer.
    [[nodiscard]] StressCase run_again(StressCase tried) const;

    /// A case of the search. Where the solution is itself taken as right, the problem's other
    /// solvers are held to it, and the case that is returned may be one of theirs.
    [[nodiscard]] StressCase explore(const PreparedSolution& solution, GeneratorCall origin) const;

private:
    void add_answer(StressCase& tried, const PreparedSolution* reference = nullptr) const;
    void judge(StressCase& tried, std::optional<double> cpu_s = std::nullopt) const;

    /// For a generated input that somebody failed on. If no group takes it, it is skipped; but a
    /// generator that made it unaided is at fault, and then this throws.
    void validate_generated(StressCase& tried) const;
    [[nodiscard]] std::string whence(const StressCase& tried) const;

    Evaluator evaluator_;
    Inputs inputs_;
};

/// Counts the inputs on which nobody could be judged.
struct Skipped {
    std::uint64_t invalid = 0;
    std::uint64_t unanswered = 0;
    std::optional<StressCase> shortest_unanswered{};
    std::string objection{};  ///< to the first invalid one

    /// False if it was not skipped.
    bool add(const StressCase& tried);

    /// Throws if the search is getting nowhere: the reference fails on most inputs, or nearly all
    /// are invalid. It waits for enough of them, unless the search `is_over`.
    void require_progress(std::uint64_t passed, bool is_over) const;
};

/// A StressRunner for each core.
class RunnerPool {
public:
    RunnerPool(const Workspace& workspace, const PreparedProblem& problem,
               std::optional<std::size_t> jobs)
        : pool_(workspace, jobs), own_(pool_.own_executor(), problem) {}

    /// The one that works on the calling thread.
    [[nodiscard]] const StressRunner& own() const { return own_; }

    struct Indices {
        std::uint64_t first = 0;
        std::uint64_t end = 0;
    };

    /// Returns the lowest of the indices that it is looking for, if there is one.
    using Look = std::function<std::optional<std::uint64_t>(const StressRunner&, Indices)>;

    /// The lowest index below `end` that `look` finds, however many runners there are. Each takes
    /// the next `stride()` indices when it is free, and stops if that is 0. An exception counts as
    /// found at the first of its indices, and is thrown here if that is the lowest. `tick` is
    /// called on this thread.
    std::optional<std::uint64_t> find_lowest(std::uint64_t end, const Look& look,
                                             const std::function<std::uint64_t()>& stride,
                                             const std::function<void()>& tick) const;

private:
    mutable Pool pool_;
    StressRunner own_;
};

}  // namespace host
