#include "judge/batch/package_result.hpp"

#include <algorithm>
#include <sstream>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "judge/batch/expectations.hpp"
#include "judge/failure.hpp"
#include "model/scoring.hpp"
#include "process/executor.hpp"

namespace host {
namespace {

using KattisName = std::pair<Verdict, std::string_view>;

constexpr std::array<KattisName, 6> kattis_names{{{Verdict::accepted, "AC"},
                                                  {Verdict::wrong_answer, "WA"},
                                                  {Verdict::time_limit, "TLE"},
                                                  {Verdict::runtime_error, "RTE"},
                                                  {Verdict::memory_limit, "MLE"},
                                                  {Verdict::output_limit, "OLE"}}};

Grade run_grader(Executor& executor, const PreparedProblem& problem, const Group& group,
                 const std::vector<Grade>& members) {
    if (members.empty()) return {};
    std::string lines;
    for (const Grade& member : members) {
        const auto* const known =
            std::ranges::find(kattis_names, member.verdict, &KattisName::first);
        if (known == kattis_names.end()) return {member.verdict};
        lines += format("{} {}\n", known->second, member.score);
    }
    if (const auto unbuilt = judge_if_unbuilt(problem.judging.grader.value(), "the grader")) {
        return {.verdict = Verdict::error, .fault = unbuilt->detail};
    }
    const Job job{.program = runnable(problem.judging.grader.value()),
                  .limits = problem.helper_limits.values,
                  .trust = Trust::helper};
    const RunResult run = executor.run(with_arguments(job, group.grader_arguments), lines, {});

    std::string verdict;
    std::string score;
    std::istringstream(run.output) >> verdict >> score;
    const auto* const named = std::ranges::find(kattis_names, verdict, &KattisName::second);
    if (const auto points = parse_number(score); points && named != kattis_names.end()) {
        return {named->first, *points};
    }
    return {.verdict = Verdict::error,
            .fault = format("for {}, the grader {}", group.name,
                            run.ok() ? format("printed '{}'", shorten(trimmed(run.output), 40))
                                     : run.predicate())};
}

/// Without scores, a group earns everything or nothing.
GroupResult result_of(const PreparedProblem& problem, const Group& group, const Grade& grade) {
    if (!problem.scoring.gives_points)
        return {group.name, grade.verdict, grade.accepted() ? 100.0 : 0, 100};
    return {group.name, grade.verdict, tidy_score(grade.score), tidy_score(group.max_score)};
}

void compare_with_declared(SolutionResult& result, const PreparedProblem& problem,
                           const PreparedSolution& solution, std::span<const Judgement> judgements,
                           Scorer& scorer) {
    if (solution.claims.expectations.empty() || result.verdict == Verdict::error) return;
    result.as_expected = true;
    for (const Expectation& expectation : solution.claims.expectations) {
        if (result.as_expected == false) return;
        if (const auto surprise = find_surprise(expectation, problem, judgements, scorer)) {
            result.as_expected = false;
            result.detail = format("{} ({})", *surprise, expectation.source);
        }
    }
}

}  // namespace

SolutionResult grade_solution(Executor& executor, const PreparedProblem& problem,
                              const PreparedSolution& solution,
                              const std::vector<Judgement>& judgements) {
    Scorer scorer(problem.scoring.groups, among(judgements),
                  [&](const Group& group, const auto& members) {
                      return run_grader(executor, problem, group, members);
                  });
    const Grade grade = scorer.of_group(0).value();
    const GroupResult whole = result_of(problem, problem.scoring.groups.front(), grade);
    SolutionResult result{problem.id,    solution.name, 0,
                          whole.verdict, whole.score,   whole.max_score};
    result.detail = grade.fault.str();
    if (result.verdict == Verdict::skipped) {  // by --fail-fast, after a case that does not count
        result.verdict = std::ranges::find_if_not(judgements, &Judgement::accepted)->verdict;
    }
    // Even where a package's rules would pass over it.
    for (const Verdict unjudged : {Verdict::unchecked, Verdict::compile_error, Verdict::error}) {
        if (std::ranges::count(judgements, unjudged, &Judgement::verdict) > 0) {
            result.verdict = unjudged;
        }
    }
    if (result.verdict == Verdict::unchecked && !solution.claims.expectations.empty()) {
        const auto first = std::ranges::find(judgements, Verdict::unchecked, &Judgement::verdict);
        result.verdict = Verdict::error;
        result.detail =
            format("the case {} has no answer",
                   problem.cases[static_cast<std::size_t>(first - judgements.begin())].name);
    }
    for (std::size_t i = 0; i < problem.scoring.groups.size(); ++i) {
        const Group& group = problem.scoring.groups[i];
        if (!group.is_shown) continue;
        result.groups.push_back(result_of(problem, group, scorer.of_group(i).value()));
    }
    compare_with_declared(result, problem, solution, judgements, scorer);

    const double limit_s = solution.limits.values.cpu_s.value();
    result.margin = {solution.claims.is_too_slow ? TimeMargin::Declared::too_slow
                     : solution.claims.is_right  ? TimeMargin::Declared::in_time
                                                 : TimeMargin::Declared::nothing,
                     limit_s, solution.extended_cpu_s.value_or(limit_s)};
    return result;
}

}  // namespace host
