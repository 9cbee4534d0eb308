// Places a problem's solutions by their times on all the cases of a benchmark.
#include <algorithm>
#include <cmath>
#include <map>

#include "report/tables/analysis.hpp"

namespace host {
namespace {

using CasesOfProblem = std::vector<const CaseTimings*>;

/// Shards share a batch, and so are ranked together.
std::vector<CasesOfProblem> group_by_problem(const Results& results,
                                             const std::vector<CaseTimings>& cases) {
    std::vector<CasesOfProblem> groups;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (const CaseTimings& timings : cases) {
        const Result& row = *timings.ranking.front().row;
        const auto [place, is_new] =
            places.try_emplace({row.problem, results.batch_of(row.run)}, groups.size());
        if (is_new) groups.emplace_back();
        groups[place->second].push_back(&timings);
    }
    return groups;
}

std::vector<RankedSolution> list_solutions(const CasesOfProblem& cases) {
    std::vector<RankedSolution> solutions;
    for (const CaseTimings* timings : cases) {
        for (const RankedTiming& ranked : timings->ranking) {
            const Result& row = *ranked.row;
            auto own = std::ranges::find(solutions, row.solution(), &RankedSolution::name);
            if (own == solutions.end()) {
                own = solutions.insert(own, {row.solution()});
            }
            const Verdict verdict = row.judgement.verdict;
            if (verdict == Verdict::skipped) ++own->skipped;
            // An ERROR is no fault of the solution's.
            if (row.failed() && verdict != Verdict::error) own->failures.push_back(&row);
        }
    }
    return solutions;
}

const Timing* timing_on(const CaseTimings& timings, const RankedSolution& solution) {
    if (!solution.failures.empty()) return nullptr;
    for (const RankedTiming& ranked : timings.ranking) {
        const Result& row = *ranked.row;
        if (row.timing && row.solution() == solution.name) return &*row.timing;
    }
    return nullptr;
}

void add_case(Ranking& ranking, const CaseTimings& timings) {
    std::vector<const Timing*> timed;
    for (const RankedSolution& solution : ranking.solutions) {
        if (const Timing* timing = timing_on(timings, solution)) timed.push_back(timing);
    }
    const auto is_unlike = [&](const Timing* timing) { return timing->kind != timed[0]->kind; };
    if (timed.empty() || std::ranges::any_of(timed, is_unlike)) return;
    ++ranking.cases;
    const auto median_s = [](const Timing* timing) { return stats::median(timing->times).value; };
    const double best_s = median_s(std::ranges::min(timed, {}, median_s));
    for (RankedSolution& solution : ranking.solutions) {
        const Timing* timing = solution.timings.emplace_back(timing_on(timings, solution));
        if (!timing) continue;
        solution.to_best.push_back(median_s(timing) / best_s);
        solution.slowest_s = std::max(solution.slowest_s, median_s(timing));
    }
}

/// `base` has a time on every case.
stats::Estimate mean_ratio(const RankedSolution& solution, const RankedSolution& base) {
    std::vector<stats::Estimate> ratios;
    for (std::size_t i = 0; i < solution.timings.size(); ++i) {
        if (const Timing* timing = solution.timings[i]) {
            ratios.push_back(stats::ratio_of_medians(timing->times, base.timings[i]->times));
        }
    }
    return stats::geometric_mean(ratios);
}

void give_places(Ranking& ranking) {
    auto& solutions = ranking.solutions;
    std::ranges::stable_sort(solutions, {}, [&](const RankedSolution& solution) {
        double log_sum = 0;
        for (const double ratio : solution.to_best) log_sum += std::log(ratio);
        return std::tuple(solution.failures.size(), ranking.cases - solution.timed_cases(),
                          log_sum);
    });
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        RankedSolution& solution = solutions[i];
        if (solution.timed_cases() == 0) continue;
        if (solution.timed_cases() == ranking.cases) solution.place = i + 1;
        if (i == 0 || !solutions.front().place) continue;
        solution.ratio = mean_ratio(solution, solutions.front());
        if (solution.place && mean_ratio(solution, solutions[i - 1]).may_be(1)) {
            solution.ties_with = solutions[i - 1].name;
        }
    }
}

}  // namespace

std::vector<Ranking> rank_solutions(const Results& results, const std::vector<CaseTimings>& cases) {
    std::vector<Ranking> rankings;
    for (const CasesOfProblem& group : group_by_problem(results, cases)) {
        Ranking ranking{group.front()->ranking.front().row->problem, 0, list_solutions(group)};
        if (group.size() < 2 || ranking.solutions.size() < 2) continue;
        for (const CaseTimings* timings : group) add_case(ranking, *timings);
        give_places(ranking);
        rankings.push_back(std::move(ranking));
    }
    return rankings;
}

}  // namespace host
