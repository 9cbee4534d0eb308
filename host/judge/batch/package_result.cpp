#include "judge/batch/package_result.hpp"

#include <algorithm>
#include <sstream>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "judge/batch/expectations.hpp"
#include "judge/limits.hpp"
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

Grade run_grader(Executor& executor, const Problem& problem, const Group& group,
                 const std::vector<Grade>& members) {
    if (members.empty()) return {};
    std::string lines;
    for (const Grade& member : members) {
        const auto* const known =
            std::ranges::find(kattis_names, member.verdict, &KattisName::first);
        if (known == kattis_names.end()) return {member.verdict};
        lines += format("{} {}\n", known->second, member.score);
    }
    const Job job{.program = problem.required(problem.grader, "grader"),
                  .limits = reference_limits(problem).values,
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
GroupResult result_of(const Problem& problem, const Group& group, const Grade& grade) {
    if (!problem.is_scored) return {group.name, grade.verdict, grade.accepted() ? 100.0 : 0, 100};
    return {group.name, grade.verdict, tidy_score(grade.score), tidy_score(group.max_score)};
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
    if (result.verdict == Verdict::skipped) {  // by --fail-fast, after a case that does not count
        result.verdict = std::ranges::find_if_not(judgements, &Judgement::accepted)->verdict;
    }
    // Even where a package's rules would pass over it.
    for (const Verdict unjudged : {Verdict::unchecked, Verdict::compile_error, Verdict::error}) {
        if (std::ranges::count(judgements, unjudged, &Judgement::verdict) > 0) {
            result.verdict = unjudged;
        }
    }
    if (result.verdict == Verdict::unchecked && !solution.expectations.empty()) {
        const auto first = std::ranges::find(judgements, Verdict::unchecked, &Judgement::verdict);
        result.verdict = Verdict::error;
        result.detail =
            format("the case {} has no answer",
                   problem.cases.at(static_cast<std::size_t>(first - judgements.begin())).name);
    }
    for (std::size_t i = 0; i < problem.groups.size(); ++i) {
        const Group& group = problem.groups[i];
        if (!group.is_shown) continue;
        result.groups.push_back(result_of(problem, group, grading.of_group(i).value()));
    }
    compare_with_declared(result, problem, solution, judgements, grading);

    const double limit_s = limits_for(problem, solution).values.cpu_s.value();
    result.margin = {solution.is_too_slow ? TimeMargin::Declared::too_slow
                     : solution.is_right  ? TimeMargin::Declared::in_time
                                          : TimeMargin::Declared::nothing,
                     limit_s, solution.is_too_slow ? extended_limit_s(problem, limit_s) : limit_s};
    return result;
}

}  // namespace host
