#include "stress/runner.hpp"

#include "base/error.hpp"

namespace host {

Generated StressRunner::generate(GeneratorCall origin, std::optional<Draws> script) const {
    try {
        return inputs_.generate({origin, true, std::move(script)});
    } catch (const Failure& failure) {
        throw Error("{}", failure.what());
    }
}

void StressRunner::require_valid(GeneratorCall origin, const std::string& input) const {
    if (problem().validators.empty()) return;
    std::optional<std::string> fault;
    try {
        fault = inputs_.find_fault({input}, "input");
    } catch (const Failure& failure) {
        throw Error("{} ({})", failure.what(), inputs_.command_for(origin));
    }
    if (!fault) return;
    throw Error("the generator made a bad input ({}): {}", inputs_.command_for(origin), *fault);
}

StressCase StressRunner::run(GeneratorCall origin, Generated generated) const {
    // An interactor needs no answer, and the first of several passes gives none.
    const bool needs_answer = !problem().interactor && problem().most_passes == 1;
    RunResult right;
    if (needs_answer) {
        const Solution& reference = problem().reference.value();
        right = evaluator_.run(reference, generated.input, reference_limits(problem()),
                               problem().case_rules.front());
        if (!right.ok()) {
            require_valid(origin, generated.input);
            throw Error("the reference solver '{}' {} ({})", reference.name, right.predicate(),
                        inputs_.command_for(origin));
        }
    }
    auto [result, judgement] = evaluator_.evaluate(solution_, {generated.input, right.output});
    if (judgement.verdict == Verdict::error) {
        throw Error("{} ({})", judgement.detail, inputs_.command_for(origin));
    }
    if (!judgement.accepted()) require_valid(origin, generated.input);
    return {origin, std::move(generated), std::move(right.output), std::move(result.output),
            std::move(judgement)};
}

}  // namespace host
