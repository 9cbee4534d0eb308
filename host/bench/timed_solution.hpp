// One solution in one benchmark case: it takes timed runs until one goes wrong.
#pragma once

#include "bench/timed_runs.hpp"
#include "bench/workload.hpp"
#include "model/results.hpp"

namespace host {

class TimedSolution {
public:
    /// Makes a first, untimed run in a fresh process, which gives the verdict and the memory.
    TimedSolution(const Evaluator& evaluator, const Solution& solution, const Workload& workload,
                  TimeKind kind);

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

}  // namespace host
