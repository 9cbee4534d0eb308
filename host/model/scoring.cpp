#include "model/scoring.hpp"

#include <algorithm>
#include <numeric>

#include "base/text/format.hpp"

namespace host {
namespace {

constexpr double points_slack = 1e-9;

/// Kattis's order.
int badness(Verdict verdict) {
    using enum Verdict;
    constexpr std::array order{accepted,   skipped,      wrong_answer,  output_limit,
                               time_limit, memory_limit, runtime_error, compile_error,
                               invalid,    unchecked,    error};
    return static_cast<int>(std::ranges::find(order, verdict) - order.begin());
}

Verdict combine_verdicts(const Group& group, const std::vector<Grade>& members) {
    if (group.verdict_rule == Group::VerdictRule::always_accepted ||
        (group.accepted_if_any_is && std::ranges::any_of(members, &Grade::accepted))) {
        return Verdict::accepted;
    }
    Verdict verdict = Verdict::accepted;
    for (const Grade& member : members) {
        const bool is_open =
            verdict == Verdict::accepted || group.verdict_rule == Group::VerdictRule::worst_failure;
        if (is_open && badness(member.verdict) > badness(verdict)) verdict = member.verdict;
    }
    return verdict;
}

double combine_scores(const Group& group, const std::vector<Grade>& members) {
    if (members.empty()) return 0;
    double sum = 0;
    double product = 1;
    for (const Grade& member : members) {
        sum += member.score;
        product *= member.share;
    }
    switch (group.score_rule) {
        case Group::ScoreRule::average:
            return sum / static_cast<double>(members.size());
        case Group::ScoreRule::min:
            return std::ranges::min(members, {}, &Grade::score).score;
        case Group::ScoreRule::max:
            return std::ranges::max(members, {}, &Grade::score).score;
        case Group::ScoreRule::product:
            return product * group.max_score;
        default:
            return sum;
    }
}

Grade grade_case(const Group& group, const Member& member, const Judgement& judgement) {
    Grade grade{judgement.verdict, judgement.points.value_or(judgement.score * member.worth),
                judgement.score, judgement.verdict};
    if (!judgement.accepted() && judgement.score == 0) grade.score = group.rejected_score;
    if (judgement.points > member.worth + points_slack && !group.points_may_exceed_worth) {
        grade.verdict = Verdict::error;
        grade.fault = format("the checker gives {:g} points to a case of {} that is worth {:g}",
                             grade.score, group.name, member.worth);
    }
    return grade;
}

}  // namespace

Scorer::Scorer(const std::vector<Group>& groups, JudgementOf judgement_of, AskGrader ask_grader)
    : groups_(groups), judgement_of_(std::move(judgement_of)), ask_grader_(std::move(ask_grader)) {}

const std::optional<Grade>& Scorer::of_group(std::size_t index) {
    const auto [place, is_new] = grades_.try_emplace(index);
    if (is_new) place->second = grade(groups_[index]);
    return place->second;
}

std::optional<Grade> Scorer::of_member(const Group& group, const Member& member) {
    if (member.is_group) return of_group(member.index);
    if (const Judgement* const known = judgement_of_(member.index)) {
        return grade_case(group, member, *known);
    }
    awaited_.resize(std::max(awaited_.size(), member.index + 1));
    awaited_[member.index] = true;
    return std::nullopt;
}

std::optional<Grade> Scorer::grade(const Group& group) {
    bool is_known = true;
    for (const std::size_t dependency : group.dependencies) {
        const auto& needed = of_group(dependency);
        is_known = is_known && needed;
        if (needed && needed->first_failure != Verdict::accepted) {
            return Grade{needed->first_failure, 0, 0, needed->first_failure};
        }
    }
    std::vector<Grade> members;
    members.reserve(group.members.size());
    for (const Member& member : group.members) {
        const auto graded = of_member(group, member);
        if (!member.counts) continue;
        is_known = is_known && graded;
        if (!graded) continue;
        members.push_back(*graded);
        const bool earns_nothing = !graded->accepted() && (member.is_group || graded->share == 0);
        if (group.stops_at_failure && earns_nothing) break;
    }
    if (!is_known) return std::nullopt;

    // No rule may turn a fault of the judging into a verdict.
    const auto broken = std::ranges::find(members, Verdict::error, &Grade::verdict);
    if (broken != members.end()) return Grade{Verdict::error, 0, 0, Verdict::error, broken->fault};
    const bool has_grader = group.score_rule == Group::ScoreRule::grader;
    if (has_grader && !ask_grader_) return std::nullopt;
    Grade result = has_grader
                       ? ask_grader_(group, members)
                       : Grade{combine_verdicts(group, members), combine_scores(group, members)};
    if (!group.points_may_exceed_worth && result.score > group.max_score * (1 + points_slack)) {
        return Grade{Verdict::error, 0, 0, Verdict::error,
                     format("{} scores {:g}, more than its maximum of {:g}", group.name,
                            result.score, group.max_score)};
    }
    const auto failed = std::ranges::find_if(
        members, [](const Grade& member) { return member.first_failure != Verdict::accepted; });
    if (failed != members.end()) result.first_failure = failed->first_failure;
    result.share = result.accepted() ? 1 : 0;
    return result;
}

}  // namespace host
