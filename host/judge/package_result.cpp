#include "judge/package_result.hpp"

#include <algorithm>
#include <cmath>

#include "judge/expectations.hpp"
#include "judge/grader.hpp"
#include "judge/limits.hpp"

namespace host {
namespace {

/// So that three thirds make 100.
double tidy(double score) { return std::round(score * 1e9) / 1e9; }

/// Without scores, a group earns everything or nothing.
GroupResult result_of(const Problem& problem, const Group& group, const Grade& grade) {
    if (!problem.is_scored) return {group.name, grade.verdict, grade.accepted() ? 100.0 : 0, 100};
    return {group.name, grade.verdict, tidy(grade.score), tidy(group.max_score)};
}

void compare_with_declared(SolutionResult& result, const Problem& problem, const Solution& solution,
                           std::span<const Judgement> judgements, Grading& grading) {
    if (solution.expectations.empty() || result.verdict == Verdict::error) return;
    result.as_expected = true;
    for (const Expectation& expectation : solution.expectations) {
        if (result.as_expected == false) return;
        if (const auto surprise = find_surprise(expectation, problem, judgements, grading)) {
            result.as_expected = false;
            result.detail = format("{} ({})", *surprise, expectation.source);
        }
    }
}

}  // namespace

SettledResult::SettledResult(const Problem& problem, const Solution& solution)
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
    Grading& grading =
        grading_.emplace(problem_, known_, [](const auto&, const auto&) { return std::nullopt; });
    grading.of_group(0);
    for (const Expectation& expectation : solution_.expectations) {
        if (is_about_a_grade(expectation)) grading.of_group(expectation.group);
    }
}

bool SettledResult::is_needed(std::size_t index) const {
    return grading_.value().waits_for(index) ||
           std::ranges::any_of(solution_.expectations, [&](const Expectation& expectation) {
               return needs_case(expectation, known_, index);
           });
}

SolutionResult grade_solution(Executor& executor, const Problem& problem, const Solution& solution,
                              std::span<const Judgement> judgements) {
    Grading grading(problem, judgements, [&](const Group& group, const auto& members) {
        return run_grader(executor, problem, group, members);
    });
    const Grade grade = grading.of_group(0).value();
    const GroupResult whole = result_of(problem, problem.groups.front(), grade);
    SolutionResult result{problem.id,    solution.name, 0,
                          whole.verdict, whole.score,   whole.max_score};
    result.detail = grade.fault;
    // Even where a package's rules would pass over it.
    for (const Verdict unjudged : {Verdict::unchecked, Verdict::compile_error, Verdict::error}) {
        if (std::ranges::count(judgements, unjudged, &Judgement::verdict) > 0) {
            result.verdict = unjudged;
        }
    }
    for (std::size_t i = 0; i < problem.groups.size(); ++i) {
        const Group& group = problem.groups[i];
        if (!group.is_shown) continue;
        result.groups.push_back(result_of(problem, group, grading.of_group(i).value()));
    }
    compare_with_declared(result, problem, solution, judgements, grading);

    const double limit_s = limits_for(problem, solution).values.cpu_s.value();
    result.pace = {solution.is_too_slow ? Pace::Declared::too_slow
                   : solution.is_right  ? Pace::Declared::in_time
                                        : Pace::Declared::nothing,
                   limit_s, solution.is_too_slow ? patience_s(problem, limit_s) : limit_s};
    return result;
}

}  // namespace host
