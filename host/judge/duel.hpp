// A contender against the reference, on one generated input.
#pragma once

#include "judge/judge.hpp"

namespace host {

struct Trial {
    Recipe recipe;
    Generated generated;
    std::string answer;
    std::string output;
    Judgement judgement;
};

/// Each step has a fresh process. A failure of the generator, the reference, the checker or the
/// runner is thrown, so that it cannot be taken for the contender's.
class Duel {
public:
    Duel(Contender contender, Contender reference, const Rules& rules)
        : contender_(std::move(contender)), reference_(std::move(reference)), judge_(rules) {}

    [[nodiscard]] const Contender& contender() const { return contender_; }
    [[nodiscard]] const Contender& reference() const { return reference_; }
    [[nodiscard]] Judge& judge() { return judge_; }

    Generated generate(Recipe recipe, std::optional<Draws> script = std::nullopt);
    Trial play(Recipe recipe, Generated generated);
    Trial play(Recipe recipe) { return play(recipe, generate(recipe)); }

private:
    /// Throws, blaming the generator, if the plugin's validator refuses the input.
    void require_valid(Recipe recipe, const std::string& input);
    [[nodiscard]] std::string origin(Recipe recipe) const;

    Contender contender_;
    Contender reference_;
    Judge judge_;
};

}  // namespace host
