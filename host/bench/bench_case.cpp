#include "bench/bench_case.hpp"

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "base/system/core_wait.hpp"
#include "base/text/hash.hpp"
#include "bench/rounds.hpp"
#include "bench/timed_runs.hpp"
#include "bench/workload.hpp"
#include "judge/failure.hpp"
#include "model/results.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

class TimedSolution {
public:
    /// Makes a first, untimed run in a fresh process, which gives the verdict and the memory.
    TimedSolution(const Evaluator& evaluator, const PreparedSolution& solution,
                  const Workload& workload, TimeKind kind);

    [[nodiscard]] bool has_failed() const { return failure_.has_value(); }

    /// An estimate of one warm call, if it is timed in a loop.
    [[nodiscard]] double call_s() const { return call_s_; }

    /// Makes one timed run, on `window` inputs of the rotation. Only a loop takes more than one.
    void run(std::size_t first_input, std::size_t window);

    [[nodiscard]] Judgement judgement() const { return failure_.value_or(runs_.judgement()); }
    [[nodiscard]] const std::vector<double>& times() const { return times_; }

private:
    TimedRun looped(std::size_t first, std::size_t window, std::size_t calls);

    /// The seconds for one input; nothing, having noted why, if the run failed.
    std::optional<double> seconds_of(TimedRun timed);

    TimedRuns runs_;
    TimeKind kind_;
    bool needs_a_host_;  ///< to be a whole process, as the others are
    std::size_t inputs_;
    double call_s_ = 0;
    std::optional<Judgement> failure_;
    std::vector<double> times_;
};

constexpr double clock_resolution_s = 1e-9;
constexpr double long_call_s = 0.04;  // beside which a cold start is nothing

TimedSolution::TimedSolution(const Evaluator& evaluator, const PreparedSolution& solution,
                             const Workload& workload, TimeKind kind)
    : runs_(evaluator, solution, workload.cases, workload.must_be_checked),
      kind_(kind),
      needs_a_host_(kind == TimeKind::process && is_plugin(solution.program)),
      inputs_(workload.cases.size()) {
    auto seconds = seconds_of(runs_.fresh(0));
    // The first call was cold, so the estimate is refined on warm ones.
    for (int refinement = 0; kind == TimeKind::looped && seconds; ++refinement) {
        call_s_ = *seconds;
        if (refinement == 2 || call_s_ > long_call_s) break;
        const std::size_t calls = calls_to_fill_a_run(call_s_);
        seconds = seconds_of(looped(0, std::min(calls, inputs_), calls));
    }
}

TimedRun TimedSolution::looped(std::size_t first, std::size_t window, std::size_t calls) {
    return runs_.looped({first, window, calls, 1 + calls_to_fill_a_run(call_s_) / 8});
}

void TimedSolution::run(std::size_t first_input, std::size_t window) {
    const auto seconds =
        seconds_of(kind_ == TimeKind::looped
                       ? looped(first_input, window, calls_over_window(call_s_, window, inputs_))
                   : needs_a_host_ ? runs_.whole_process(first_input)
                                   : runs_.fresh(first_input));
    if (seconds) times_.push_back(*seconds);
}

std::optional<double> TimedSolution::seconds_of(TimedRun timed) {
    failure_ = std::move(timed.failure);
    if (failure_) return std::nullopt;
    return std::max(timed.seconds, clock_resolution_s);
}

/// The finest kind that every solution allows, so that all their times can be compared.
TimeKind common_kind(const PreparedProblem& problem) {
    const auto& solutions = problem.solutions;
    if (!problem.judging.has_answers()) return TimeKind::cpu;
    if (!std::ranges::all_of(solutions, is_plugin, &PreparedSolution::program)) {
        return TimeKind::process;
    }
    return std::ranges::all_of(solutions, is_stateless, &PreparedSolution::program)
               ? TimeKind::looped
               : TimeKind::call;
}

std::string_view check_of(const PreparedProblem& problem, const PreparedSolution& solution,
                          const Workload& workload) {
    if (problem.judging.interactor || (workload.must_be_checked && !workload.answered_by)) {
        return checked::by_answer;
    }
    if (!workload.cases.front().answer) return checked::by_nothing;
    if (!workload.answered_by) return checked::by_answer;
    return are_same_solution(solution, *workload.answered_by) ? checked::by_itself
                                                              : checked::by_reference;
}

std::size_t window_of(const std::vector<TimedSolution*>& all, TimeKind kind, std::size_t inputs) {
    std::vector<double> call_s;
    for (const TimedSolution* timed : all) {
        if (!timed->has_failed()) call_s.push_back(timed->call_s());
    }
    return kind != TimeKind::looped || call_s.empty() ? 1 : common_window(call_s, inputs);
}

/// Returns the share of the rounds before which other work wanted every core.
double take_turns(WorkerExecutor& executor, std::vector<TimedSolution*> running, std::size_t window,
                  RoundsWanted wanted, const std::function<void(double)>& tick) {
    const Stopwatch clock;
    Rounds rounds(wanted);
    std::size_t first_input = 0;
    double done = 0;
    double busy = 0;
    while (true) {
        std::erase_if(running, [](const TimedSolution* timed) { return timed->has_failed(); });
        std::vector<stats::Times> times(running.size());
        std::ranges::transform(running, times.begin(), &TimedSolution::times);
        if (running.empty() || !rounds.wants_another(times, clock.seconds())) break;
        tick(rounds.fraction_done());
        // Where a library lands in memory changes its speed, so that is drawn anew in each round.
        executor.retire_workers();
        if (every_core_is_wanted()) ++busy;
        for (TimedSolution* timed : running) timed->run(first_input, window);
        first_input += window;
        std::ranges::rotate(running, running.begin() + 1);  // going first or last may matter
        ++done;
    }
    return busy / std::max(done, 1.0);
}

Timing timing_of(const TimedSolution& timed, const Workload& workload, TimeKind kind,
                 std::size_t window) {
    Timing timing;
    timing.kind = kind;
    timing.times = timed.times();
    timing.inputs = std::min(workload.cases.size(), timing.times.size() * window);
    for (const CaseText& text : std::span(workload.cases).first(timing.inputs)) {
        timing.input_bytes += static_cast<double>(text.input.size());
    }
    timing.input_bytes /= static_cast<double>(timing.inputs);
    // How many generated inputs there are depends on the machine, so the first stands for all.
    timing.input_hash = hash_of(workload.cases.front().input);
    return timing;
}

void measure(const BenchCase& bench_case, const Workspace& workspace,
             const std::function<void(double)>& tick, std::vector<Result>& rows) {
    const PreparedProblem& problem = *bench_case.problem;
    WorkerExecutor executor(workspace);
    const Evaluator evaluator(executor, problem);
    const Workload workload = prepare_workload(evaluator, bench_case.source);
    const TimeKind kind = common_kind(problem);
    std::vector<std::optional<TimedSolution>> all(rows.size());
    std::vector<TimedSolution*> running;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].judgement.verdict == Verdict::skipped) continue;
        running.push_back(&all[i].emplace(evaluator, problem.solutions[i], workload, kind));
    }
    const std::size_t window = window_of(running, kind, workload.cases.size());
    const double busy_share = take_turns(executor, running, window, bench_case.rounds, tick);

    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& timed = all[i];
        if (!timed) continue;
        rows[i].judgement = timed->judgement();
        if (timed->has_failed()) continue;
        Timing& timing = rows[i].timing.emplace(timing_of(*timed, workload, kind, window));
        timing.busy_share = busy_share;
        timing.checked_against = check_of(problem, problem.solutions[i], workload);
    }
}

}  // namespace

std::vector<Result> run_bench_case(const BenchCase& bench_case, const Workspace& workspace,
                                   const std::function<void(double)>& tick) {
    std::vector<Result> rows;
    for (const PreparedSolution& solution : bench_case.problem->solutions) {
        Result row{bench_case.problem->id,
                   solution.name,
                   name_of(*bench_case.problem, bench_case.source),
                   {}};
        row.against = solution.against;
        if (const auto* const origin = std::get_if<GeneratorCall>(&bench_case.source)) {
            row.size = origin->size;
            row.generator = generator_of(*bench_case.problem, bench_case.source);
            if (!solution.claims.handles(origin->size)) row.judgement = judge_too_large(solution);
        }
        rows.push_back(std::move(row));
    }
    try {
        measure(bench_case, workspace, tick, rows);
    } catch (const NoAnswer& failure) {
        // As in `test`, the case is at fault. Only the reference itself has earned a verdict.
        const Judgement unanswered{Verdict::error, format("its answer cannot be checked: {} {}",
                                                          failure.reference->name, failure.what())};
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const bool is_it =
                are_same_solution(bench_case.problem->solutions[i], *failure.reference);
            if (rows[i].judgement.verdict == Verdict::skipped) continue;
            rows[i].judgement = is_it ? failure.judgement : unanswered;
        }
    } catch (const Error& error) {
        for (Result& row : rows) row.judgement = {Verdict::error, error.what()};
    }
    return rows;
}

}  // namespace host
