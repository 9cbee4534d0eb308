#include "bench/bench_case.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "bench/timed_solution.hpp"

namespace host {
namespace {

/// The finest kind that every solution allows, so that all their times can be compared.
TimeKind common_kind(const std::vector<Solution>& solutions) {
    TimeKind kind = TimeKind::looped;
    for (const Solution& solution : solutions) {
        if (solution.program) return TimeKind::process;
        if (!solution.problem->stateless) kind = TimeKind::call;
    }
    return kind;
}

std::string_view check_of(const Solution& solution, const Workload& workload) {
    if (!workload.cases.front().answer) return checked::by_nothing;
    const auto& oracle = workload.answered_by;
    if (!oracle) return checked::by_answer;
    const bool is_oracle =
        !solution.program && solution.problem == oracle->problem && solution.name == oracle->name;
    return is_oracle ? checked::by_itself : checked::by_reference;
}

void take_turns(Judge& judge, std::vector<TimedSolution*> field, MinimumRuns minimum,
                const std::function<void(double)>& tick) {
    const Stopwatch clock;
    std::size_t first_input = 0;
    for (std::size_t round = 0; round < minimum.runs || clock.seconds() < minimum.seconds;
         ++round) {
        std::erase_if(field, [](const TimedSolution* timed) { return !timed->is_in(); });
        if (field.empty()) return;
        // Where a library lands in memory changes its speed, so that is drawn anew in each round.
        judge.runner().retire_workers();
        for (TimedSolution* timed : field) timed->run(first_input);
        first_input += std::ranges::min(field, {}, &TimedSolution::calls)->calls();
        std::ranges::rotate(field, field.begin() + 1);  // going first or last may matter
        tick(std::min(static_cast<double>(round + 1) / static_cast<double>(minimum.runs),
                      clock.seconds() / minimum.seconds));
    }
}

Timing timing_of(const TimedSolution& timed, const Workload& workload, TimeKind kind) {
    Timing timing;
    timing.kind = kind;
    timing.times = timed.times();
    timing.inputs = std::min(workload.cases.size(), timing.times.size() * timed.calls());
    for (const CaseText& text : std::span(workload.cases).first(timing.inputs)) {
        timing.input_bytes += static_cast<double>(text.input.size());
    }
    timing.input_bytes /= static_cast<double>(timing.inputs);
    // How many generated inputs there are depends on the machine, so the first stands for all.
    timing.input_hash = hash_of(workload.cases.front().input);
    return timing;
}

void measure(const BenchCase& bench_case, const Rules& rules, MinimumRuns minimum,
             const std::function<void(double)>& tick, std::vector<Result>& rows) {
    Judge judge(rules);
    const Workload workload = prepare_workload(judge, bench_case.problem, bench_case.source);
    const TimeKind kind = common_kind(bench_case.solutions);
    std::vector<std::optional<TimedSolution>> timed_solutions(rows.size());
    std::vector<TimedSolution*> field;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].judgement.verdict == Verdict::skipped) continue;
        field.push_back(
            &timed_solutions[i].emplace(judge, bench_case.solutions[i], workload, kind));
    }
    take_turns(judge, field, minimum, tick);

    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& timed = timed_solutions[i];
        if (!timed) continue;
        rows[i].judgement = timed->judgement();
        if (!timed->is_in()) continue;
        if (!workload.oracle_fault.empty()) {
            rows[i].judgement = {Verdict::error,
                                 "its answer cannot be checked: " + workload.oracle_fault};
            continue;
        }
        Timing timing = timing_of(*timed, workload, kind);
        timing.checked_against = check_of(bench_case.solutions[i], workload);
        rows[i].timing = timing;
    }
}

}  // namespace

std::vector<Result> run_bench_case(const BenchCase& bench_case, const Rules& rules,
                                   MinimumRuns minimum, const std::function<void(double)>& tick) {
    std::vector<Result> rows;
    for (const Solution& solution : bench_case.solutions) {
        Result row{solution.problem_id(), solution.name, name_of(bench_case.source), {}};
        row.against = solution.problem != bench_case.problem;
        if (const auto* const size = std::get_if<std::uint64_t>(&bench_case.source)) {
            row.size = *size;
            if (!solution.handles(*size)) {
                row.judgement = {Verdict::skipped,
                                 format("it handles sizes up to {}",
                                        solution.problem->solver(solution.name).max_size)};
            }
        }
        rows.push_back(std::move(row));
    }
    try {
        measure(bench_case, rules, minimum, tick, rows);
    } catch (const Error& error) {
        for (Result& row : rows) row.judgement = {Verdict::error, error.what()};
    }
    return rows;
}

}  // namespace host
