#include "stress/witnesses.hpp"

#include <algorithm>

namespace host {

std::vector<Testimony> ask_witnesses(const StressRunner& runner, const StressCase& failure) {
    std::vector<Testimony> testimonies;
    for (const PreparedSolution& witness : runner.problem().witnesses) {
        auto [run, judgement] = runner.evaluator().evaluate(witness, failure.text());
        // A crash of another says something of the input only if the solution crashed too.
        const bool differs = judgement.verdict == Verdict::wrong_answer ||
                             (judgement.verdict == Verdict::error && run.ok()) ||
                             (judgement.verdict == failure.judgement.verdict &&
                              judgement.verdict == Verdict::runtime_error) ||
                             (are_same_solution(witness, *failure.solution) && !run.ok());
        if (differs || run.ok()) {
            testimonies.push_back(
                {&witness, !differs, std::move(run.output), std::move(judgement)});
        }
    }
    return testimonies;
}

std::vector<PreparedSolution> majority_of(const std::vector<Testimony>& testimonies) {
    // A checker may accept several outputs, so those that it accepts count as one.
    std::map<std::optional<std::string_view>, std::vector<PreparedSolution>> camps;
    for (const Testimony& each : testimonies) {
        if (each.agrees) camps[std::nullopt].push_back(*each.solution);
        if (each.judgement.verdict == Verdict::wrong_answer) {
            camps[trimmed(each.output)].push_back(*each.solution);
        }
    }
    for (const auto& entry : camps) {
        const auto& camp = entry.second;
        const auto is_as_large = [&](const auto& other) {
            return other.second.size() >= camp.size();
        };
        if (camp.size() > 1 && std::ranges::count_if(camps, is_as_large) == 1) return camp;
    }
    return {};
}

}  // namespace host
