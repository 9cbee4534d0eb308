#include "report/tables.hpp"

#include <algorithm>
#include <set>

#include "base/format.hpp"
#include "base/text.hpp"
#include "model/merge.hpp"
#include "report/verdicts.hpp"

namespace host {
namespace {

/// The wider side of the interval, so that "±" never promises too much.
std::string margin(const stats::Estimate& estimate) {
    if (!estimate.interval) return "±?";
    const auto [low, high] = *estimate.interval;
    const double percent =
        100 * std::max(high - estimate.value, estimate.value - low) / estimate.value;
    return percent < 0.95 ? format("±{:.1f}%", percent) : format("±{:.0f}%", percent);
}

struct Term {
    std::string_view word;
    std::string_view meaning;
};

Term how_timed(const Timing& timing) {
    if (timing.kind == TimeKind::process) return {"process", "a whole process, start-up included."};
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
    if (ranked.ratio) {
        row.cells.back() =
            format("{}× {}", format_figure(ranked.ratio->value), margin(*ranked.ratio));
    }
    std::vector<std::string> notes;
    if (timing.checked_against == checked::by_itself) {
        row.cells.front() += " †";
        legend.insert("†: checked only against itself.");
    } else if (timing.checked_against == checked::by_nothing) {
        notes.emplace_back("unchecked: there is nothing to check it against");
    }
    if (ranked.ties_with) {
        notes.push_back("the data cannot tell it from " + ranked.ties_with->solution());
    }
    row.note = join(notes, "; ");
    return row;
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

std::string reading_of(const Change& change) {
    if (!change.ratio.interval) return "too few runs";
    if (change.regressed) return "REGRESSION";
    if (change.ratio.interval->contains(1)) return "cannot tell";
    return change.ratio.value > 1 ? "slower" : "faster";
}

Table change_table(const Analysis& analysis, Medium medium) {
    Table table{"Changes",
                {{"row"}, {"before", true}, {"after", true}, {"after/before", true}, {"reading"}}};
    for (const Change& change : analysis.changes) {
        table.rows.push_back(
            {.cells = {change.row->label(), format_seconds(change.before_s),
                       format_seconds(change.after_s),
                       format("{}× {}", format_figure(change.ratio.value), margin(change.ratio)),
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
                 {"nearest"},
                 {"fixed cost", true},
                 {"fit"}}};
    for (const Scaling& scaling : scalings) {
        if (!scaling.swept) continue;
        Row row{.cells = {format("{} {}", scaling.problem, scaling.solution),
                          format("{:.0f} to {:.0f}", scaling.points.front().size,
                                 scaling.points.back().size)}};
        if (const auto& growth = scaling.growth) {
            row.cells.insert(
                row.cells.end(),
                {format("{:.2f}", growth->exponent), std::string(growth->nearest_class),
                 format_seconds(growth->fixed_s),
                 format("{}, off by {:.0f}%", growth->error < good_fit ? "good" : "poor",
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

}  // namespace

std::vector<Table> benchmark_tables(const Analysis& analysis, Medium medium) {
    std::vector tables{time_table(analysis.timed_cases), change_table(analysis, medium),
                       growth_table(analysis.scalings)};
    std::erase_if(tables,
                  [](const Table& table) { return table.rows.empty() && table.notes.empty(); });
    return tables;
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
    table.notes = find_gaps(results);
    return table;
}

}  // namespace host
