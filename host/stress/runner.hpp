// A solution against the reference, on one generated input.
#pragma once

#include "judge/evaluator.hpp"
#include "judge/inputs.hpp"

namespace host {

struct StressCase {
    GeneratorCall origin;
    Generated generated;
    std::string answer;
    std::string output;
    Judgement judgement;
};

/// Each step has a fresh process. A failure of the generator, the reference, the checker or the
/// executor is thrown as an Error, so that it cannot be taken for the solution's.
class StressRunner {
public:
    StressRunner(Executor& executor, const Problem& problem, const Solution& solution)
        : evaluator_(executor, problem), inputs_(executor, problem), solution_(solution) {}

    [[nodiscard]] const Evaluator& evaluator() const { return evaluator_; }
    [[nodiscard]] const Problem& problem() const { return evaluator_.problem(); }
    [[nodiscard]] const Solution& solution() const { return solution_; }

    [[nodiscard]] Generated generate(GeneratorCall origin,
                                     std::optional<Draws> script = std::nullopt) const;
    [[nodiscard]] StressCase run(GeneratorCall origin, Generated generated) const;
    [[nodiscard]] StressCase run(GeneratorCall origin) const {
        return run(origin, generate(origin));
    }

private:
    /// Throws, blaming the generator, if the problem's validator refuses the input.
    void require_valid(GeneratorCall origin, const std::string& input) const;

    Evaluator evaluator_;
    Inputs inputs_;
    const Solution& solution_;
};

}  // namespace host
