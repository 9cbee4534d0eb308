#include "report/tables/analysis.hpp"

#include <algorithm>
#include <map>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/tables/verdicts.hpp"

namespace host {
namespace {

// These are for rows that are known to have times.
const Timing& timing_of(const Result& row) { return *row.timing; }
double median_of(const Result& row) { return stats::median(timing_of(row).times).value; }

bool cannot_tell_apart(const Result& a, const Result& b) {
    return stats::ratio_of_medians(timing_of(a).times, timing_of(b).times).may_be(1);
}

void rank(CaseTimings& timings) {
    std::vector<RankedTiming*> timed;
    for (RankedTiming& ranked : timings.ranking) {
        if (!ranked.row->timing) continue;
        ranked.summary = stats::summarise(ranked.row->timing->times);
        timed.push_back(&ranked);
    }
    std::ranges::stable_sort(
        timed, {}, [](const RankedTiming* entry) { return entry->summary.value().median.value; });
    for (std::size_t place = 1; place < timed.size(); ++place) {
        const Result& row = *timed[place]->row;
        const Result& fastest = *timed[0]->row;
        if (timing_of(row).kind != timing_of(fastest).kind) continue;
        timed[place]->ratio =
            stats::ratio_of_medians(timing_of(row).times, timing_of(fastest).times);
        for (const Result* faster : {timed[place - 1]->row, &fastest}) {
            if (cannot_tell_apart(row, *faster)) timed[place]->ties_with = faster;
        }
    }
}

std::vector<CaseTimings> group_by_case(const Results& results) {
    std::vector<CaseTimings> timed_cases;
    const Result* previous = nullptr;
    for (const Result& row : results.rows) {
        if (!results.is_bench(row)) continue;
        if (!previous || std::tie(row.run, row.problem, row.case_name) !=
                             std::tie(previous->run, previous->problem, previous->case_name)) {
            timed_cases.push_back({heading_of(row.problem, row.case_name), {}});
        }
        timed_cases.back().ranking.push_back({&row});
        previous = &row;
    }
    std::ranges::for_each(timed_cases, rank);
    return timed_cases;
}

bool is_too_wide(const RankedTiming& ranked) {
    constexpr double widest_margin = 0.1;
    return ranked.summary && (ranked.summary->median.margin() > widest_margin ||
                              (ranked.ratio && ranked.ratio->margin() > widest_margin));
}

Words warn_of_noise(const std::vector<CaseTimings>& timed_cases) {
    std::size_t busy_cases = 0;
    std::size_t wide_rows = 0;
    for (const CaseTimings& timings : timed_cases) {
        const bool was_busy = std::ranges::any_of(timings.ranking, [](const RankedTiming& ranked) {
            return ranked.row->timing && ranked.row->timing->was_busy();
        });
        if (!was_busy) continue;
        ++busy_cases;
        wide_rows += static_cast<std::size_t>(std::ranges::count_if(timings.ranking, is_too_wide));
    }
    Words warnings;
    if (busy_cases > 0) {
        warnings.push_back(
            format("The machine was busy during {} of {}. Waits for a core are left out, but a "
                   "solution that sleeps, or has several threads or processes, may look slower "
                   "than it is.",
                   with_commas(busy_cases), count_of(timed_cases.size(), "case")));
    }
    if (wide_rows > 0) {
        warnings.push_back(format(
            "It may have been too busy to time {} within ±10%. Stop the other work, or give more "
            "rounds with --duration.",
            count_of(wide_rows, "row")));
    }
    return warnings;
}

struct Pair {
    const Result* after;
    const Result* before;
    bool took_turns;
};

std::vector<Pair> pair_with_other_build(const std::vector<CaseTimings>& timed_cases) {
    std::vector<Pair> pairs;
    for (const CaseTimings& timings : timed_cases) {
        for (const RankedTiming& after : timings.ranking) {
            for (const RankedTiming& before : timings.ranking) {
                if (after.summary && before.summary && !after.row->against && before.row->against &&
                    after.row->solver.str() == before.row->solver.str()) {
                    pairs.push_back({after.row, before.row, true});
                }
            }
        }
    }
    return pairs;
}

std::vector<Pair> pair_with_baseline(const Results& results, const Results& baseline,
                                     Analysis& analysis) {
    std::map<std::string, const Result*> saved;
    for (const Result& row : baseline.rows) {
        if (row.timing) saved[row.label()] = &row;
    }
    std::vector<Pair> pairs;
    auto& others = analysis.other_machines;
    std::size_t absent = 0;
    std::size_t unlike = 0;
    for (const Result& row : results.rows) {
        if (!row.timing || row.against) continue;
        const auto found = saved.find(row.label());
        if (found == saved.end()) {
            ++absent;
        } else if (timing_of(*found->second).kind != row.timing->kind) {
            ++unlike;
        } else {
            pairs.push_back({&row, found->second, false});
            const Machine& then = baseline.runs[found->second->run].machine;
            if (then != results.runs[row.run].machine && std::ranges::count(others, then) == 0) {
                others.push_back(then);
            }
        }
    }
    auto& notes = analysis.change_notes;
    if (absent > 0) {
        notes.push_back(format("The baseline has no time for {}.", count_of(absent, "row")));
    }
    if (unlike > 0) {
        notes.push_back(
            format("The baseline has another kind of time for {}.", count_of(unlike, "row")));
    }
    return pairs;
}

/// How saved times may differ from new ones for reasons other than the code.
void note_conditions(const std::vector<Pair>& pairs, Words& notes) {
    const auto note_if = [&](auto differ, std::string_view note) {
        const auto applies = [&](const Pair& pair) {
            return differ(timing_of(*pair.before), timing_of(*pair.after));
        };
        if (std::ranges::any_of(pairs, applies)) notes.emplace_back(note);
    };
    note_if(
        [](const Timing& before, const Timing& after) {
            return before.busy_share.has_value() != after.busy_share.has_value();
        },
        "One side comes from an older tasks, whose times include waits for a core and so may be "
        "longer.");
    note_if(
        [](const Timing& before, const Timing& after) {
            return before.busy_share && after.busy_share && before.was_busy() != after.was_busy();
        },
        "The machine was busy for one side only, which may have slowed that side.");
}

Change compare(const Pair& pair, double risk, std::optional<double> max_regression_percent) {
    const Timing& after = timing_of(*pair.after);
    const Timing& before = timing_of(*pair.before);
    const auto ratio_of = pair.took_turns ? stats::paired_ratio : stats::unpaired_ratio;
    Change change{pair.after, median_of(*pair.before), median_of(*pair.after),
                  ratio_of(after.times, before.times, risk)};
    change.other_input = after.input_hash != before.input_hash;
    change.regressed = max_regression_percent && change.ratio.interval &&
                       change.ratio.interval->low > 1 &&
                       change.ratio.value > 1 + *max_regression_percent / 100;
    return change;
}

std::vector<Scaling> find_scalings(const Results& results) {
    std::vector<Scaling> scalings;
    std::map<std::tuple<std::string, std::string, TimeKind>, std::size_t> places;
    for (const Result& row : results.rows) {
        if (!row.timing || !row.size || *row.size == 0) continue;
        const std::string inputs = heading_of(row.problem, row.generator.str());
        const auto [place, is_new] =
            places.try_emplace({inputs, row.solution(), row.timing->kind}, scalings.size());
        if (is_new) {
            scalings.push_back({.problem = inputs,
                                .solution = row.solution(),
                                .points = {},
                                .problem_id = row.problem});
        }
        Scaling& scaling = scalings[place->second];
        scaling.points.push_back({static_cast<double>(*row.size), median_of(row)});
        scaling.swept = scaling.swept || results.runs[row.run].scale;
    }
    for (Scaling& scaling : scalings) {
        std::ranges::sort(scaling.points, {}, &stats::Point::size);
        if (scaling.swept) scaling.growth = stats::fit_growth(scaling.points);
    }
    return scalings;
}

}  // namespace

Analysis analyse(const Results& results, const Baseline& baseline) {
    Analysis analysis;
    analysis.totals = totals_of(results);
    analysis.marks = mark_sheet(results, analysis.totals);
    if (baseline.results && !analysis.totals.empty()) {
        analysis.changed_marks = changed_marks(*baseline.results, results);
    }
    analysis.timed_cases = group_by_case(results);
    analysis.rankings = rank_solutions(results, analysis.timed_cases);
    analysis.problem_times = time_problems(results);
    analysis.warnings = warn_of_noise(analysis.timed_cases);
    analysis.scalings = find_scalings(results);
    const auto pairs = baseline.results ? pair_with_baseline(results, *baseline.results, analysis)
                                        : pair_with_other_build(analysis.timed_cases);
    note_conditions(pairs, analysis.change_notes);
    // Bonferroni: the risk is shared out, so that many rows raise no more false alarms than one.
    for (const Pair& pair : pairs) {
        const double risk = stats::usual_risk / static_cast<double>(pairs.size());
        analysis.changes.push_back(compare(pair, risk, baseline.max_regression_percent));
    }
    return analysis;
}

}  // namespace host
