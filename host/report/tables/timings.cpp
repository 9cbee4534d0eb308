#include "report/tables/timings.hpp"

#include <algorithm>
#include <set>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/tables/verdicts.hpp"

namespace host {
namespace {

std::string margin(const stats::Estimate& estimate) {
    const auto fraction = estimate.margin();
    if (!fraction) return "±?";
    const double percent = 100 * *fraction;
    return percent < 0.95 ? format("±{:.1f}%", percent) : format("±{:.0f}%", percent);
}

std::string ratio_cell(const stats::Estimate& ratio) {
    return format("{}× {}", format_figure(ratio.value), margin(ratio));
}

std::string describe_tie(const std::optional<stats::Estimate>& ratio, const std::string& other) {
    return (ratio && ratio->interval ? "the data cannot tell it from "
                                     : "too few runs to tell it from ") +
           other;
}

struct Term {
    std::string_view word;
    std::string_view meaning;
};

Term how_timed(const Timing& timing) {
    if (timing.kind == TimeKind::process) return {"process", "a whole process, start-up included."};
    if (timing.kind == TimeKind::cpu) {
        return {"cpu", "the CPU time of the solution alone, start-up included."};
    }
    if (timing.kind == TimeKind::call) {
        return {"one call", "the solver's first call in a fresh process."};
    }
    if (timing.inputs > 1) return {"rotating", "a warm call, parsing included, over many inputs."};
    return {"looped", "a warm call on one input, which trains the branch predictor."};
}

Row time_row(const CaseTimings& timings, const RankedTiming& ranked,
             std::set<std::string>& legend) {
    const Result& result = *ranked.row;
    const Judgement& judgement = result.judgement;
    if (!result.timing || !ranked.summary) {
        return {.cells = {result.solution(), std::string(name_of(judgement.verdict))},
                .note = judgement.detail,
                .colour = colour_of(judgement.verdict)};
    }
    const Timing& timing = *result.timing;
    const auto [word, meaning] = how_timed(timing);
    legend.insert(format("{}: {}", word, meaning));
    const stats::Estimate& median = ranked.summary->median;
    if (!median.interval) legend.insert("±?: an interval takes at least 6 runs.");

    const bool has_rival = std::ranges::any_of(
        timings.ranking, [](const RankedTiming& other) { return other.ratio.has_value(); });
    Row row{.cells = {result.solution(), std::string(word),
                      format("{} {:>5}", format_seconds(median.value), margin(median)),
                      format_seconds(ranked.summary->min),
                      format_bytes(timing.input_bytes / median.value) + "/s",
                      format_bytes(judgement.usage.memory_bytes), has_rival ? "fastest" : ""}};
    if (ranked.ratio) row.cells.back() = ratio_cell(*ranked.ratio);
    std::vector<std::string> notes;
    if (timing.checked_against == checked::by_itself) {
        row.cells.front() += " †";
        legend.insert("†: checked only against itself.");
    } else if (timing.checked_against == checked::by_nothing) {
        notes.emplace_back("unchecked: there is nothing to check it against");
    }
    if (ranked.ties_with) {
        notes.push_back(describe_tie(ranked.ratio, ranked.ties_with->solution()));
    }
    row.note = join(notes, "; ");
    return row;
}

std::string reading_of(const Change& change) {
    if (!change.ratio.interval) return "too few runs";
    if (change.regressed) return "REGRESSION";
    if (change.ratio.interval->contains(1)) return "cannot tell";
    return change.ratio.value > 1 ? "slower" : "faster";
}

std::string class_cell(const stats::Growth& growth) {
    if (growth.classes.empty()) return "unclear";
    return join({growth.classes.begin(), growth.classes.end()}, " or ");
}

std::string why_unplaced(const RankedSolution& solution, const Ranking& ranking) {
    if (!solution.failures.empty()) {
        const Result& first = *solution.failures.front();
        return format("failed on {}, first with {} on {}",
                      count_of(solution.failures.size(), "case"), name_of(first.judgement.verdict),
                      first.case_name);
    }
    const std::size_t missing = ranking.cases - solution.timed_cases();
    if (missing == 0) return "it has no times";
    std::string note = format("{} on {}", solution.skipped >= missing ? "skipped" : "not timed",
                              count_of(missing, "case"));
    if (solution.ratio) note += format("; {} on the rest", ratio_cell(*solution.ratio));
    return note;
}

Row ranking_row(const RankedSolution& solution, const Ranking& ranking) {
    if (!solution.place) {
        return {.cells = {"-", solution.name},
                .note = why_unplaced(solution, ranking),
                .colour = solution.failures.empty() ? Colour::plain : Colour::red};
    }
    Row row{
        .cells = {std::to_string(*solution.place), solution.name,
                  solution.ratio ? ratio_cell(*solution.ratio) : "fastest",
                  with_commas(static_cast<std::size_t>(std::ranges::count(solution.to_best, 1))),
                  format_seconds(solution.slowest_s)}};
    if (!solution.ties_with.empty()) {
        row.note = describe_tie(solution.ratio, solution.ties_with);
    }
    return row;
}

}  // namespace

Table ranking_table(const std::vector<Ranking>& rankings) {
    Table table{.title = "Ranking",
                .columns = {{"place"},
                            {"solver"},
                            {"mean ratio", true},
                            {"cases won", true},
                            {"slowest case", true}},
                .coloured_column = 1};
    for (const Ranking& ranking : rankings) {
        const std::size_t first = table.rows.size();
        for (const RankedSolution& solution : ranking.solutions) {
            table.rows.push_back(ranking_row(solution, ranking));
        }
        table.rows[first].heading =
            heading_of(ranking.problem, "over " + count_of(ranking.cases, "case"));
    }
    return table;
}

Table time_table(const std::vector<CaseTimings>& timed_cases) {
    Table table{"Times",
                {{"solver"},
                 {"timed"},
                 {"median (95%)", true},
                 {"min", true},
                 {"throughput", true},
                 {"memory", true},
                 {"ratio", true}}};
    std::set<std::string> legend;
    for (const CaseTimings& timings : timed_cases) {
        std::string heading = timings.title;
        const std::size_t first = table.rows.size();
        for (const RankedTiming& ranked : timings.ranking) {
            table.rows.push_back(time_row(timings, ranked, legend));
            if (const auto& timing = ranked.row->timing) {
                heading = format("{} ({}, {})", timings.title, count_of(timing->inputs, "input"),
                                 count_of(timing->times.size(), "run"));
            }
        }
        table.rows[first].heading = heading;
    }
    table.notes.assign(legend.begin(), legend.end());
    return table;
}

Table change_table(const Analysis& analysis, Medium medium) {
    Table table{"Changes",
                {{"row"}, {"before", true}, {"after", true}, {"after/before", true}, {"reading"}}};
    for (const Change& change : analysis.changes) {
        table.rows.push_back(
            {.cells = {change.row->label(), format_seconds(change.before_s),
                       format_seconds(change.after_s), ratio_cell(change.ratio),
                       reading_of(change)},
             .note = change.other_input ? "the baseline was measured on other inputs" : "",
             .colour = change.regressed ? Colour::red : Colour::plain});
    }
    for (const Machine& machine : analysis.other_machines) {
        table.notes.push_back(format("The baseline comes from another machine{} ({}, {}).",
                                     medium == Medium::page ? "" : ": " + machine.name, machine.cpu,
                                     machine.system));
    }
    std::ranges::copy(analysis.change_notes, std::back_inserter(table.notes));
    return table;
}

Table growth_table(const std::vector<Scaling>& scalings) {
    constexpr double good_fit = 0.1;
    Table table{"Growth",
                {{"solver"},
                 {"sizes", true},
                 {"exponent", true},
                 {"class"},
                 {"fixed cost", true},
                 {"fit"}}};
    for (const Scaling& scaling : scalings) {
        if (!scaling.swept) continue;
        Row row{.cells = {format("{} {}", scaling.problem, scaling.solution),
                          format("{:.0f} to {:.0f}", scaling.points.front().size,
                                 scaling.points.back().size)}};
        if (const auto& growth = scaling.growth) {
            row.cells.insert(row.cells.end(), {format("{:.2f}", growth->exponent),
                                               class_cell(*growth), format_seconds(growth->fixed_s),
                                               format("{}, off by {:.0f}%",
                                                      growth->error < good_fit ? "good" : "poor",
                                                      100 * growth->error)});
        } else {
            row.note =
                "the range is too short to tell: it takes 5 sizes, over which size grows eightfold "
                "and time doubles";
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table run_table(const Results& results) {
    Table table{"Runs", {{"started"}, {"command"}, {"shard"}, {"machine"}, {"tasks"}}};
    std::vector<Machine> machines;
    for (const Run& run : results.runs) {
        const Machine& machine = run.machine;
        if (std::ranges::count(machines, machine) == 0) machines.push_back(machine);
        const auto number = std::ranges::find(machines, machine) - machines.begin() + 1;
        table.rows.push_back(
            {.cells = {run.started, run.command, format("{}/{}", run.shard.number, run.shard.count),
                       format("machine {}: {}, {}, {}", number, machine.cpu,
                              count_of(machine.cores, "core"), machine.system),
                       format("{} ({})", run.tasks_version, run.compiler)}});
    }
    return table;
}

}  // namespace host
