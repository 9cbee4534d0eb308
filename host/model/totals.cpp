#include "model/totals.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/scoring.hpp"

namespace host {
namespace {

bool is_whole_batch(const Results& results, std::size_t run) {
    std::size_t finished = 0;
    for (std::size_t other = 0; other < results.runs.size(); ++other) {
        if (results.runs[other].complete && results.batch_of(other) == results.batch_of(run)) {
            ++finished;
        }
    }
    return finished == results.runs[run].shard.count;
}

/// The cases that `--fail-fast` skipped might have earned points.
bool was_stopped_early(const Total& total, const Results& results) {
    return results.runs[total.result.run].fail_fast && !total.result.as_expected &&
           std::ranges::any_of(
               total.rows,
               [](const Result* row) { return row->judgement.verdict == Verdict::skipped; }) &&
           total.first_failure();
}

/// Each group of a file of points pays the least share that any of its cases earned. With no such
/// file, the cases weigh the same.
std::vector<Group> groups_of(const Total& total, const std::vector<GroupPoints>& points) {
    using Rule = Group::ScoreRule;
    std::vector<Group> groups{{.name = "",
                               .score_rule = points.empty() ? Rule::average : Rule::sum,
                               .max_score = points.empty() ? 100.0 : 0}};
    groups.front().members.reserve(points.empty() ? total.rows.size() : points.size());
    std::map<std::string_view, std::size_t> places;
    for (const auto& [name, worth, problem] : points) {
        places[name] = groups.size();
        groups.front().members.push_back({true, groups.size()});
        groups.front().max_score += worth;
        groups.push_back({.name = name, .score_rule = Rule::min, .max_score = worth});
    }
    for (std::size_t i = 0; i < total.rows.size(); ++i) {
        if (points.empty()) groups.front().members.push_back({false, i, 100});
        for (const auto& name : total.rows[i]->groups) {
            if (!places.contains(name)) continue;
            Group& group = groups[places[name]];
            group.members.push_back({false, i, group.max_score});
        }
    }
    return groups;
}

void add_up(Total& total, const Run& run) {
    std::vector<GroupPoints> points = run.groups;
    std::erase_if(points, [&](const GroupPoints& group) {
        return !group.problem.empty() && group.problem != total.result.problem;
    });
    const std::vector<Group> groups = groups_of(total, points);
    Scorer scorer(groups, [&](std::size_t i) { return &total.rows[i]->judgement; });
    SolutionResult& result = total.result;
    const Result* const failure = total.first_failure();
    result.verdict = failure ? failure->judgement.verdict : Verdict::accepted;
    result.score = tidy_score(scorer.of_group(0).value().score);
    result.max_score = tidy_score(groups.front().max_score);
    for (std::size_t i = 1; i < groups.size(); ++i) {
        const Grade grade = scorer.of_group(i).value();
        // The shard that had all of a group's cases may be missing.
        result.groups.push_back({groups[i].name,
                                 groups[i].members.empty() ? Verdict::skipped : grade.verdict,
                                 grade.score, groups[i].max_score});
    }
    // A checker's points mean nothing without the groups of their package, so there is no score.
    if (std::ranges::any_of(total.rows,
                            [](const Result* row) { return row->judgement.points.has_value(); })) {
        result.score = std::numeric_limits<double>::quiet_NaN();
    }
}

void label_all(std::vector<Total>& totals) {
    std::map<std::pair<std::string, std::string>, int> uses;
    for (const Total& total : totals) ++uses[{total.result.problem, total.result.solver}];
    for (Total& total : totals) {
        const SolutionResult& result = total.result;
        const bool is_repeated = uses[{result.problem, result.solver}] > 1;
        total.label =
            is_repeated ? format("{} (run {})", result.solver, result.run + 1) : result.solver;
    }
}

}  // namespace

const Result* Total::first_failure() const {
    auto found = std::ranges::find(rows, Verdict::error,
                                   [](const Result* row) { return row->judgement.verdict; });
    if (found == rows.end()) found = std::ranges::find_if(rows, &Result::failed);
    return found == rows.end() ? nullptr : *found;
}

bool Total::has_mark() const {
    return is_whole && !std::isnan(result.score) && result.verdict != Verdict::error &&
           std::ranges::none_of(rows, [](const Result* row) {
               return row->judgement.verdict == Verdict::unchecked;
           });
}

std::size_t Total::accepted() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(rows, [](const Result* row) { return row->judgement.accepted(); }));
}

bool Total::waited_out_the_limit() const {
    return result.margin && peak_usage().cpu_s <= result.margin->limit_s &&
           std::ranges::any_of(rows, [](const Result* row) {
               return row->judgement.verdict == Verdict::time_limit;
           });
}

Usage Total::peak_usage() const {
    Usage peak;
    for (const Result* row : rows) peak = greater_of(peak, row->judgement.usage);
    return peak;
}

std::vector<Total> totals_of(const Results& results) {
    std::vector<Total> totals;
    std::map<std::tuple<std::string, std::string_view, std::string_view>, std::size_t> places;
    for (const Result& row : results.rows) {
        if (results.is_bench(row)) continue;
        const auto [place, is_new] = places.try_emplace(
            {results.batch_of(row.run), row.problem, row.solver.str()}, totals.size());
        if (is_new) totals.push_back({{row.problem, row.solver.str(), row.run}, "", {}});
        totals[place->second].rows.push_back(&row);
    }
    for (const SolutionResult& graded : results.graded) {
        const auto place =
            places.find({results.batch_of(graded.run), graded.problem, graded.solver});
        if (place != places.end()) totals[place->second].result = graded;
    }
    for (Total& total : totals) {
        const auto& start_files = results.runs[total.result.run].start_files;
        if (const auto start = start_files.find(total.result.solver); start != start_files.end()) {
            total.result.start_file = start->second;
        }
        // One shard has all the cases of a solution that its package graded.
        total.is_whole = (total.result.is_graded() || is_whole_batch(results, total.result.run)) &&
                         !was_stopped_early(total, results);
        if (total.result.is_graded()) continue;
        // Format 1 does not say in which order its shards' rows belong.
        if (total.rows.front()->piece == 0 && total.rows.front()->run != total.rows.back()->run) {
            std::ranges::sort(total.rows, natural_less, &Result::case_name);
        }
        add_up(total, results.runs[total.result.run]);
    }
    label_all(totals);
    return totals;
}

}  // namespace host
