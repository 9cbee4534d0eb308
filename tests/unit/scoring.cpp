// From the judgements of cases to a verdict and a score. No process is started.
#include "model/scoring.hpp"

#include <doctest/doctest.h>

#include "model/totals.hpp"

using namespace host;

namespace {

using ScoreRule = Group::ScoreRule;

const Judgement all_right{Verdict::accepted};
const Judgement all_wrong{Verdict::wrong_answer};
const Judgement too_slow{Verdict::time_limit};
const Judgement half_right{.verdict = Verdict::wrong_answer, .score = 0.5};

/// Of the cases from `first` up to `end`, each worth `worth`.
Group group_of_cases(ScoreRule rule, std::size_t first, std::size_t end, double worth) {
    Group group{.name = "g", .score_rule = rule, .max_score = worth};
    if (rule == ScoreRule::sum) group.max_score *= static_cast<double>(end - first);
    for (std::size_t i = first; i < end; ++i) group.members.push_back({false, i, worth});
    return group;
}

/// The whole, which sums "small" (cases 0 and 1, 30 points) and "large" (2 and 3, 70 points).
std::vector<Group> two_subtasks() {
    std::vector<Group> groups{{.name = "all", .members = {{true, 1}, {true, 2}}},
                              group_of_cases(ScoreRule::min, 0, 2, 30),
                              group_of_cases(ScoreRule::min, 2, 4, 70)};
    groups[1].stops_at_failure = groups[2].stops_at_failure = true;
    return groups;
}

/// Such as "WA 30"; or "unknown".
std::string grade_of_whole(const std::vector<Group>& groups, const std::vector<Judgement>& known,
                           const AskGrader& grader = {}) {
    const auto grade = Scorer(groups, among(known), grader).of_group(0);
    return grade ? format("{} {:g}", name_of(grade->verdict), grade->score) : "unknown";
}

}  // namespace

TEST_CASE("each rule combines the scores of its cases") {
    const auto under = [](ScoreRule rule) {
        return grade_of_whole({group_of_cases(rule, 0, 3, 12)},
                              {all_right, half_right, half_right});
    };
    CHECK(under(ScoreRule::sum) == "WA 24");
    CHECK(under(ScoreRule::average) == "WA 8");
    CHECK(under(ScoreRule::min) == "WA 6");
    CHECK(under(ScoreRule::max) == "WA 12");
    CHECK(under(ScoreRule::product) == "WA 3");
}

TEST_CASE("a group's verdict is its first failure, its worst, or always accepted") {
    Group group = group_of_cases(ScoreRule::sum, 0, 3, 1);
    const std::vector judgements{all_right, all_wrong, too_slow};
    CHECK(grade_of_whole({group}, judgements) == "WA 1");
    group.verdict_rule = Group::VerdictRule::worst_failure;
    CHECK(grade_of_whole({group}, judgements) == "TLE 1");
    group.verdict_rule = Group::VerdictRule::always_accepted;
    CHECK(grade_of_whole({group}, judgements) == "AC 1");
    CHECK(grade_of_whole({group}, {all_right, {Verdict::error}, all_right}) == "ERROR 0");
}

TEST_CASE("a group earns nothing unless those that it depends on are accepted") {
    auto groups = two_subtasks();
    const std::vector fails_small{all_right, all_wrong, all_right, all_right};
    CHECK(grade_of_whole(groups, fails_small) == "WA 70");
    groups[2].dependencies = {1};
    CHECK(grade_of_whole(groups, fails_small) == "WA 0");
}

TEST_CASE("the first cases tell which of the rest can still matter") {
    const auto groups = two_subtasks();
    const std::vector known{all_wrong};
    Scorer scorer(groups, among(known));
    CHECK_FALSE(scorer.of_group(0).has_value());
    CHECK(scorer.of_group(1).value().verdict == Verdict::wrong_answer);
    CHECK_FALSE(scorer.waits_for(1));
    CHECK(scorer.waits_for(2));
    CHECK(scorer.waits_for(3));
}

TEST_CASE("a checker's points may not exceed a case's worth, unless the group allows it") {
    Group group = group_of_cases(ScoreRule::sum, 0, 1, 10);
    const Judgement generous{.verdict = Verdict::accepted, .points = 11};
    CHECK(grade_of_whole({group}, {generous}) == "ERROR 0");
    group.points_may_exceed_worth = true;
    CHECK(grade_of_whole({group}, {generous}) == "AC 11");
}

TEST_CASE("a package's grader decides its group, and only once it may be asked") {
    const Group group = group_of_cases(ScoreRule::grader, 0, 2, 10);
    const auto counts_members = [](const Group& /*group*/, const std::vector<Grade>& members) {
        return Grade{Verdict::accepted, static_cast<double>(members.size())};
    };
    CHECK(grade_of_whole({group}, {all_right, all_wrong}) == "unknown");
    CHECK(grade_of_whole({group}, {all_right, all_wrong}, counts_members) == "AC 2");
}

TEST_CASE("a file of points gives the score that a package with those groups would") {
    const std::vector judgements{all_right, half_right, all_right, all_right};
    Results results{{Run()}, {}};
    for (std::size_t i = 0; i < judgements.size(); ++i) {
        results.rows.push_back({"", {"sol"}, std::to_string(i), judgements[i]});
        results.rows.back().groups = {i < 2 ? "small" : "large"};
    }
    CHECK(totals_of(results).front().result.score == 87.5);  // with no file, cases weigh the same
    results.runs.front().groups = {{"small", 30}, {"large", 70}};
    CHECK(totals_of(results).front().result.score == 85);
    CHECK(grade_of_whole(two_subtasks(), judgements) == "WA 85");
}
