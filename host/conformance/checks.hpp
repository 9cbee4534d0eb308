// How a plugin is tried against each rule of the SDK's contract.
#pragma once

#include "base/error.hpp"
#include "judge/evaluator.hpp"

namespace host {

/// There is nothing to try a rule on.
class Inapplicable : public Error {
public:
    using Error::Error;
};

/// Each public method is a rule, and throws Failure if it is broken.
class ConformanceChecks {
public:
    explicit ConformanceChecks(Problem problem);

    void exports_nothing_else();
    void has_sound_metadata();
    void passes_samples();
    void inputs_validate();
    void generator_repeats();
    void solvers_agree();
    void meets_limits();
    void is_stateless();
    void checker_accepts_right_answers();
    void survives_bad_input();

private:
    struct Input {
        std::string origin;
        std::string text;
        std::optional<SeedAndSize> recipe;  ///< none for a sample

        [[nodiscard]] bool suits(const SolverInfo& solver) const {
            return !recipe || solver.handles(recipe->size);
        }
    };

    [[nodiscard]] SizeRange common_sizes() const;
    void generate_inputs();
    Input generate(SeedAndSize recipe);
    std::string answer(const SolverInfo& solver, const Input& input);
    void solvers_agree_on(const Input& input);
    void solver_is_stateless(const SolverInfo& solver);
    void require_generator() const;
    void require_inputs() const;

    Problem problem_;
    const Manifest& plugin_;
    Judge judge_;
    std::vector<Input> inputs_;  ///< the samples, then generated ones
    std::string generator_fault_;
};

}  // namespace host
