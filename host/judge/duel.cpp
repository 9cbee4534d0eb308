#include "judge/duel.hpp"

#include "base/wire.hpp"

namespace host {

std::string Duel::origin(Recipe recipe) const {
    return format("tasks gen {} --seed {} --size {}", contender_.problem_id(), recipe.seed,
                  recipe.size);
}

Generated Duel::generate(Recipe recipe, std::optional<Draws> script) {
    const Outcome outcome = judge_.ask(*contender_.problem, job::Record{recipe, std::move(script)});
    if (!outcome.ok()) throw Error("the generator {} ({})", outcome.predicate(), origin(recipe));
    auto generated = wire::decode<Generated>(outcome.output);
    if (!judge_.rules().raw_input) generated.input = normalised(std::move(generated.input));
    return generated;
}

void Duel::require_valid(Recipe recipe, const std::string& input) {
    if (!contender_.problem->has_validator) return;
    const Outcome outcome = judge_.ask(*contender_.problem, job::Validate(), input);
    if (outcome.ending == Ending::refused) {
        throw Error("the generator made a bad input ({}): {}", origin(recipe),
                    outcome.refusal("input", input));
    }
    if (!outcome.ok()) throw Error("the validator {} ({})", outcome.predicate(), origin(recipe));
}

Trial Duel::play(Recipe recipe, Generated generated) {
    const std::string& input = generated.input;
    Outcome right = judge_.attempt(reference_, input);
    if (!right.ok()) {
        require_valid(recipe, input);
        throw Error("the reference solver '{}' {} ({})", reference_.name, right.predicate(),
                    origin(recipe));
    }
    Outcome outcome = judge_.attempt(contender_, input);
    Judgement judgement = judge_.assess(contender_, outcome, {input, right.output});
    if (judgement.verdict == Verdict::error) {
        throw Error("{} ({})", judgement.detail, origin(recipe));
    }
    if (!judgement.accepted()) require_valid(recipe, input);
    return {recipe, std::move(generated), std::move(right.output), std::move(outcome.output),
            std::move(judgement)};
}

}  // namespace host
