#include "judge/batch/skipping.hpp"

#include <algorithm>

#include "judge/batch/package_result.hpp"

namespace host {

SettledResult::SettledResult(const PreparedProblem& problem, const PreparedSolution& solution)
    : problem_(problem), solution_(solution) {
    known_.reserve(problem.cases.size());
    grade_what_is_known();
}

void SettledResult::note(std::size_t index, const Judgement& judgement) {
    ahead_.emplace(index, judgement);
    while (known_.size() < problem_.cases.size()) {
        if (!is_needed(known_.size())) {
            known_.push_back({Verdict::skipped});
        } else if (auto next = ahead_.extract(known_.size())) {
            has_failed_ = has_failed_ || !next.mapped().accepted();
            known_.push_back(std::move(next.mapped()));
            if (has_failed_) grade_what_is_known();
        } else {
            return;
        }
    }
}

std::optional<std::string> SettledResult::reason_to_skip(std::size_t index) const {
    const bool skips =
        index < known_.size() ? known_[index].verdict == Verdict::skipped : !is_needed(index);
    return skips ? std::optional("it cannot change the result") : std::nullopt;
}

void SettledResult::grade_what_is_known() {
    Scorer& scorer = scorer_.emplace(problem_.scoring.groups, among(known_));
    scorer.of_group(0);
    for (const Expectation& expectation : solution_.claims.expectations) {
        if (is_about_a_grade(expectation)) scorer.of_group(expectation.group);
    }
}

bool SettledResult::is_needed(std::size_t index) const {
    return scorer_.value().waits_for(index) ||
           std::ranges::any_of(solution_.claims.expectations, [&](const Expectation& expectation) {
               return needs_case(expectation, known_, index);
           });
}

}  // namespace host
