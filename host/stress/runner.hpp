// A solution against the reference, on one generated input.
#pragma once

#include "judge/evaluator.hpp"

namespace host {

struct StressCase {
    SeedAndSize recipe;
    Generated generated;
    std::string answer;
    std::string output;
    Judgement judgement;
};

/// Each step has a fresh process. A failure of the generator, the reference, the checker or the
/// runner is thrown, so that it cannot be taken for the solution's.
class StressRunner {
public:
    StressRunner(Solution solution, Solution reference, const Rules& rules)
        : solution_(std::move(solution)), reference_(std::move(reference)), judge_(rules) {}

    [[nodiscard]] const Solution& solution() const { return solution_; }
    [[nodiscard]] const Solution& reference() const { return reference_; }
    [[nodiscard]] Judge& judge() { return judge_; }

    Generated generate(SeedAndSize recipe, std::optional<Draws> script = std::nullopt);
    StressCase play(SeedAndSize recipe, Generated generated);
    StressCase play(SeedAndSize recipe) { return play(recipe, generate(recipe)); }

private:
    /// Throws, blaming the generator, if the plugin's validator refuses the input.
    void require_valid(SeedAndSize recipe, const std::string& input);
    [[nodiscard]] std::string origin(SeedAndSize recipe) const;

    Solution solution_;
    Solution reference_;
    Judge judge_;
};

}  // namespace host
