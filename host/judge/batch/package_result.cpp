#include "judge/batch/package_result.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "judge/checkers/checker.hpp"
#include "model/scoring.hpp"
#include "process/executor.hpp"

namespace host {
namespace {

bool is_among(Verdict verdict, const std::vector<Verdict>& verdicts) {
    return std::ranges::count(verdicts, verdict) > 0;
}

bool covers(const Expectation& expectation, std::size_t index) {
    return !expectation.cases || std::ranges::binary_search(*expectation.cases, index);
}

/// What the cases that were run show.
struct ExpectationTally {
    std::optional<std::size_t> forbidden;  ///< the first with a verdict that is not permitted
    bool has_required;
    bool has_message;

    ExpectationTally(const Expectation& expectation, std::span<const Judgement> known)
        : has_required(expectation.required.empty()), has_message(expectation.message.empty()) {
        for (std::size_t i = 0; i < known.size(); ++i) {
            const Judgement& judgement = known[i];
            if (judgement.verdict == Verdict::skipped || !covers(expectation, i)) continue;
            if (!forbidden && !expectation.permitted.empty() &&
                !is_among(judgement.verdict, expectation.permitted)) {
                forbidden = i;
            }
            has_required = has_required || is_among(judgement.verdict, expectation.required);
            has_message = has_message || mentions(judgement.message.str(), expectation.message);
        }
    }
};

std::string either_of(const std::vector<Verdict>& verdicts) {
    Words names;
    for (const Verdict verdict : verdicts) names.emplace_back(name_of(verdict));
    return join(names, " or ");
}

std::optional<std::string> find_surprise_in(const Grade& grade, const Group& group,
                                            const Expectation& expectation) {
    const double slack = 1e-6 * std::max(1.0, std::abs(grade.score));
    const std::string where = expectation.group == 0 ? "" : " on " + group.name;
    if (!expectation.overall.empty() && !is_among(grade.verdict, expectation.overall)) {
        return format("it gets {}{}, not {}", name_of(grade.verdict), where,
                      either_of(expectation.overall));
    }
    if (expectation.least_score && grade.score < *expectation.least_score - slack) {
        return format("it scores {:g}{}, less than {:g}", grade.score, where,
                      *expectation.least_score);
    }
    if (expectation.most_score && grade.score > *expectation.most_score + slack) {
        return format("it scores {:g}{}, more than {:g}", grade.score, where,
                      *expectation.most_score);
    }
    if (expectation.short_of_full_score && grade.score >= group.max_score - slack) {
        return format("it has the full score{}", where);
    }
    return std::nullopt;
}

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

/// The first way in which the judgements of all the cases differ from what was declared.
std::optional<std::string> find_surprise(const Expectation& expectation,
                                         const PreparedProblem& problem,
                                         std::span<const Judgement> all, Scorer& scorer) {
    const ExpectationTally evidence(expectation, all);
    if (const auto index = evidence.forbidden) {
        return format("it gets {} on {}, where only {} is permitted", name_of(all[*index].verdict),
                      problem.cases[*index].name, either_of(expectation.permitted));
    }
    if (!evidence.has_required) return format("no case gets {}", either_of(expectation.required));
    if (!evidence.has_message) {
        return format("the checker never says '{}'", expectation.message);
    }
    if (!is_about_a_grade(expectation)) return std::nullopt;
    return find_surprise_in(scorer.of_group(expectation.group).value(),
                            problem.scoring.groups[expectation.group], expectation);
}

/// Without scores, a group earns everything or nothing.
GroupResult result_of(const PreparedProblem& problem, const Group& group, const Grade& grade) {
    if (!problem.scoring.gives_points) {
        return {group.name, grade.verdict, grade.accepted() ? 100.0 : 0, 100};
    }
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

bool needs_case(const Expectation& expectation, std::span<const Judgement> known,
                std::size_t index) {
    if (!covers(expectation, index)) return false;
    const ExpectationTally evidence(expectation, known);
    return !evidence.forbidden &&
           (expectation.runs_every_case || !evidence.has_required || !evidence.has_message);
}

bool is_about_a_grade(const Expectation& expectation) {
    return !expectation.overall.empty() || expectation.least_score || expectation.most_score ||
           expectation.short_of_full_score;
}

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
    // A case that was not judged decides the verdict, even where the package's rules ignore it.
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
