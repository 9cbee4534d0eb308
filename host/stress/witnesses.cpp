#include "stress/witnesses.hpp"

#include <algorithm>

namespace host {

std::vector<Testimony> ask_witnesses(const StressRunner& runner, const StressCase& failure) {
    std::vector<Testimony> testimonies;
    for (const PreparedSolution& witness : runner.problem().witnesses) {
        auto [run, judgement] = runner.evaluator().evaluate(witness, failure.text());
        // A crash of another says something of the input only if the solution crashed too.
        const bool differs = judgement.verdict == Verdict::wrong_answer ||
                             (judgement.verdict == failure.judgement.verdict &&
                              judgement.verdict == Verdict::runtime_error) ||
                             (are_same_solution(witness, *failure.solution) && !run.ok());
        if (differs || run.ok())
            testimonies.push_back(
                {&witness, !differs, std::move(run.output), std::move(judgement)});
    }
    return testimonies;
}

const PreparedSolution* better_reference(const std::vector<Testimony>& testimonies) {
    const auto for_the_reference = std::ranges::count(testimonies, true, &Testimony::agrees);
    for (const Testimony& each : testimonies) {
        const auto says_the_same = [&](const Testimony& other) {
            return !other.agrees && trimmed(other.output) == trimmed(each.output);
        };
        if (each.judgement.verdict == Verdict::wrong_answer &&
            std::ranges::count_if(testimonies, says_the_same) > for_the_reference)
            return each.solution;
    }
    return nullptr;
}

}  // namespace host
