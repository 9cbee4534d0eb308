// How a plugin is tried against each rule of the SDK's contract.
#pragma once

#include "audit/inapplicable.hpp"
#include "generate/inputs.hpp"
#include "judge/evaluator.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

/// Each public method but the last is a rule, and throws Failure if it is broken.
class PluginAudit {
public:
    explicit PluginAudit(const Problem& described);

    void exports_nothing_else();
    void has_sound_metadata();
    void passes_samples();
    void inputs_validate();
    void inputs_are_strict();
    void generator_repeats();
    void solvers_agree();
    void meets_limits();
    void stateless_claim_holds();
    void checker_accepts_right_answers();
    void interactor_rejects_nonsense();
    void tolerance_has_reals();
    void survives_bad_input();

    /// The samples and generated inputs, by their names, with their answers.
    [[nodiscard]] std::vector<std::pair<std::string, CaseText>> examples() const;

private:
    struct Input {
        std::string name;
        CaseText text;                        ///< only a sample has an answer
        std::optional<GeneratorCall> origin;  ///< none for a sample

        [[nodiscard]] bool suits(const PreparedSolution& solver) const {
            return !origin || solver.claims.handles(origin->size);
        }
    };

    [[nodiscard]] SizeRange common_sizes(const PreparedGenerator& generator) const;
    /// Null if no solver handles the input.
    [[nodiscard]] const PreparedSolution* trusted_solver(const Input& input) const;
    [[nodiscard]] std::vector<Input> answered_inputs() const;
    void generate_inputs(std::size_t generator);
    void require_valid_inputs(const InputStandard& standard);
    [[nodiscard]] Input generate(GeneratorCall origin) const;
    [[nodiscard]] CaseText answered_by(const PreparedSolution& solver, const Input& input) const;
    void solvers_agree_on(const Input& input) const;
    void solvers_agree_at_largest_sizes() const;
    void meets_limits_at(const PreparedSolution& solver, GeneratorCall origin) const;
    void solver_is_stateless(const PreparedSolution& solver);
    void generator_is_stateless(std::size_t generator) const;
    void require_generator() const;
    void require_inputs() const;

    static void require_accepted(const Judgement& judgement, std::string_view who,
                                 std::string_view input);

    const Problem& described_;
    Workspace workspace_;
    PreparedProblem problem_;  ///< with its samples, and without the cases of its plan
    WorkerExecutor executor_{workspace_};
    Evaluator evaluator_{executor_, problem_};
    Inputs maker_{executor_, problem_};
    std::vector<Input> inputs_;  ///< the samples, then generated ones
    std::string generator_fault_;
};

}  // namespace host
