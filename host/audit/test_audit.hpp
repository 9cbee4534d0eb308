// Whether a problem's tests can be trusted to tell right solutions from wrong ones.
#pragma once

#include "audit/inapplicable.hpp"
#include "generate/inputs.hpp"
#include "judge/batch/each_solution.hpp"
#include "judge/evaluator.hpp"
#include "prepare/settings.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

/// Each public method is a rule. It throws Failure if that is broken, and may return a remark.
class TestAudit {
public:
    using Examples = std::vector<std::pair<std::string, CaseText>>;

    /// `examples` are further inputs with answers, on which to try the checker.
    TestAudit(const Problem& described, const Settings& settings, Examples examples);

    void has_a_validator();
    void cases_are_valid();
    void invalid_inputs_are_refused();
    void cases_reach_the_bounds();
    void generators_are_used();
    void cases_differ();

    void invalid_outputs_are_refused();
    void checker_rejects_wrong_outputs();
    void solutions_are_as_declared();
    std::string time_limit_suits();
    void accepted_solutions_agree();

private:
    /// Those in a folder of data/ or tests/ with that name, in order.
    [[nodiscard]] Paths inputs_in(const Words& names) const;
    [[nodiscard]] std::vector<ReachedBounds> bounds_in(Executor& executor, const Case& stored,
                                                       std::size_t rules) const;
    const std::vector<JudgedSolution>& judged();
    void require_cases() const;

    const Problem& described_;
    Examples examples_;
    std::vector<Validator> validators_;  ///< in the order of the prepared ones
    Workspace workspace_;
    PreparedProblem problem_;
    WorkerExecutor executor_{workspace_};
    Evaluator evaluator_{executor_, problem_};
    std::vector<JudgedSolution> judged_;
};

class Faults : public Failure {
public:
    explicit Faults(Words each) : Failure("{}", each.front()), lines(std::move(each)) {}
    Words lines;
};

/// Throws Faults with the first few, unless there are none.
void fail_if_any(Words faults);

}  // namespace host
