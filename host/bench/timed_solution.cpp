#include "bench/timed_solution.hpp"

#include <algorithm>

#include "bench/window.hpp"

namespace host {
namespace {

constexpr double clock_resolution_s = 1e-9;
constexpr double long_call_s = 0.04;  // beside which a cold start is nothing

}  // namespace

TimedSolution::TimedSolution(const Evaluator& evaluator, const Solution& solution,
                             const Workload& workload, TimeKind kind)
    : runs_(evaluator, solution, workload.cases),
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

}  // namespace host
