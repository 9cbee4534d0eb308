#include "stress/runner.hpp"

#include "process/wire.hpp"

namespace host {

std::string StressRunner::origin(SeedAndSize recipe) const {
    return format("tasks gen {} --seed {} --size {}", solution_.problem_id(), recipe.seed,
                  recipe.size);
}

Generated StressRunner::generate(SeedAndSize recipe, std::optional<Draws> script) {
    const RunResult outcome =
        judge_.ask(*solution_.problem, job::Record{recipe, std::move(script)});
    if (!outcome.ok()) throw Error("the generator {} ({})", outcome.predicate(), origin(recipe));
    auto generated = wire::decode<Generated>(outcome.output);
    if (!judge_.rules().raw_input) generated.input = normalised(std::move(generated.input));
    return generated;
}

void StressRunner::require_valid(SeedAndSize recipe, const std::string& input) {
    if (!solution_.problem->has_validator) return;
    const RunResult outcome = judge_.ask(*solution_.problem, job::Validate(), input);
    if (outcome.ending == RunStatus::refused) {
        throw Error("the generator made a bad input ({}): {}", origin(recipe),
                    outcome.refusal("input", input));
    }
    if (!outcome.ok()) throw Error("the validator {} ({})", outcome.predicate(), origin(recipe));
}

StressCase StressRunner::play(SeedAndSize recipe, Generated generated) {
    const std::string& input = generated.input;
    RunResult right = judge_.attempt(reference_, input);
    if (!right.ok()) {
        require_valid(recipe, input);
        throw Error("the reference solver '{}' {} ({})", reference_.name, right.predicate(),
                    origin(recipe));
    }
    RunResult outcome = judge_.attempt(solution_, input);
    Judgement judgement = judge_.assess(solution_, outcome, {input, right.output});
    if (judgement.verdict == Verdict::error) {
        throw Error("{} ({})", judgement.detail, origin(recipe));
    }
    if (!judgement.accepted()) require_valid(recipe, input);
    return {recipe, std::move(generated), std::move(right.output), std::move(outcome.output),
            std::move(judgement)};
}

}  // namespace host
