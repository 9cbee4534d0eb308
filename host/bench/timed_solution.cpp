#include "bench/timed_solution.hpp"

#include <algorithm>

namespace host {
namespace {

// Long beside the clock's resolution, and short beside the machine's drift.
constexpr double looped_run_s = 0.004;
constexpr double clock_resolution_s = 1e-9;
constexpr double most_calls = 100'000;

}  // namespace

TimedSolution::TimedSolution(const Evaluator& evaluator, const Solution& solution,
                             const Workload& workload, TimeKind kind)
    : runs_(evaluator, solution, workload.cases),
      kind_(kind),
      needs_a_host_(kind == TimeKind::process && is_plugin(solution.program) &&
                    !evaluator.problem().interactor) {
    auto seconds = seconds_of(runs_.fresh(0));
    // The first call was cold, so the estimate is refined on warm ones.
    for (int refinement = 0; kind == TimeKind::looped && seconds; ++refinement) {
        calls_ = static_cast<std::size_t>(std::clamp(looped_run_s / *seconds, 1.0, most_calls));
        if (refinement == 2 || *seconds > 10 * looped_run_s) break;
        seconds = seconds_of(runs_.looped(0, calls_));
    }
}

void TimedSolution::run(std::size_t first_input) {
    const auto seconds = seconds_of(kind_ == TimeKind::looped ? runs_.looped(first_input, calls_)
                                    : needs_a_host_           ? runs_.whole_process(first_input)
                                                              : runs_.fresh(first_input));
    if (seconds) times_.push_back(*seconds);
}

std::optional<double> TimedSolution::seconds_of(TimedRun timed) {
    failure_ = std::move(timed.failure);
    if (failure_) return std::nullopt;
    return std::max(timed.seconds, clock_resolution_s);
}

}  // namespace host
