#include "bench/race.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "bench/entrant.hpp"

namespace host {
namespace {

/// The finest kind that every contender allows, so that all their times can be compared.
TimeKind common_kind(const std::vector<Contender>& contenders) {
    TimeKind kind = TimeKind::looped;
    for (const Contender& contender : contenders) {
        if (contender.program) return TimeKind::process;
        if (!contender.problem->stateless) kind = TimeKind::call;
    }
    return kind;
}

std::string_view check_of(const Contender& contender, const Workload& workload) {
    if (!workload.cases.front().answer) return checked::by_nothing;
    const auto& oracle = workload.answered_by;
    if (!oracle) return checked::by_answer;
    const bool is_oracle = !contender.program && contender.problem == oracle->problem &&
                           contender.name == oracle->name;
    return is_oracle ? checked::by_itself : checked::by_reference;
}

void take_turns(Judge& judge, std::vector<Entrant*> field, Effort effort,
                const std::function<void(double)>& tick) {
    const Stopwatch clock;
    std::size_t first_input = 0;
    for (std::size_t round = 0; round < effort.runs || clock.seconds() < effort.seconds; ++round) {
        std::erase_if(field, [](const Entrant* entrant) { return !entrant->is_in(); });
        if (field.empty()) return;
        // Where a library lands in memory changes its speed, so that is drawn anew in each round.
        judge.runner().retire_workers();
        for (Entrant* entrant : field) entrant->run(first_input);
        first_input += std::ranges::min(field, {}, &Entrant::calls)->calls();
        std::ranges::rotate(field, field.begin() + 1);  // going first or last may matter
        tick(std::min(static_cast<double>(round + 1) / static_cast<double>(effort.runs),
                      clock.seconds() / effort.seconds));
    }
}

Timing timing_of(const Entrant& entrant, const Workload& workload, TimeKind kind) {
    Timing timing;
    timing.kind = kind;
    timing.times = entrant.times();
    timing.inputs = std::min(workload.cases.size(), timing.times.size() * entrant.calls());
    for (const CaseText& text : std::span(workload.cases).first(timing.inputs)) {
        timing.input_bytes += static_cast<double>(text.input.size());
    }
    timing.input_bytes /= static_cast<double>(timing.inputs);
    // How many generated inputs there are depends on the machine, so the first stands for all.
    timing.input_hash = hash_of(workload.cases.front().input);
    return timing;
}

void measure(const Race& race, const Rules& rules, Effort effort,
             const std::function<void(double)>& tick, std::vector<Result>& rows) {
    Judge judge(rules);
    const Workload workload = prepare_workload(judge, race.problem, race.source);
    const TimeKind kind = common_kind(race.contenders);
    std::vector<std::optional<Entrant>> entrants(rows.size());
    std::vector<Entrant*> field;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].judgement.verdict == Verdict::skipped) continue;
        field.push_back(&entrants[i].emplace(judge, race.contenders[i], workload, kind));
    }
    take_turns(judge, field, effort, tick);

    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& entrant = entrants[i];
        if (!entrant) continue;
        rows[i].judgement = entrant->judgement();
        if (!entrant->is_in()) continue;
        if (!workload.oracle_fault.empty()) {
            rows[i].judgement = {Verdict::error,
                                 "its answer cannot be checked: " + workload.oracle_fault};
            continue;
        }
        Timing timing = timing_of(*entrant, workload, kind);
        timing.checked_against = check_of(race.contenders[i], workload);
        rows[i].timing = timing;
    }
}

}  // namespace

std::vector<Result> run_race(const Race& race, const Rules& rules, Effort effort,
                             const std::function<void(double)>& tick) {
    std::vector<Result> rows;
    for (const Contender& contender : race.contenders) {
        Result row{contender.problem_id(), contender.name, name_of(race.source), {}};
        row.against = contender.problem != race.problem;
        if (const auto* const size = std::get_if<std::uint64_t>(&race.source)) {
            row.size = *size;
            if (!contender.handles(*size)) {
                row.judgement = {Verdict::skipped,
                                 format("it handles sizes up to {}",
                                        contender.problem->solver(contender.name).max_size)};
            }
        }
        rows.push_back(std::move(row));
    }
    try {
        measure(race, rules, effort, tick, rows);
    } catch (const Error& error) {
        for (Result& row : rows) row.judgement = {Verdict::error, error.what()};
    }
    return rows;
}

}  // namespace host
