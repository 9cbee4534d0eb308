// One solution in one benchmark case: it takes timed runs until one goes wrong.
#pragma once

#include "bench/workload.hpp"
#include "model/results.hpp"

namespace host {

class TimedSolution {
public:
    /// Makes a first, untimed run in a fresh process, which gives the verdict and the memory.
    TimedSolution(Judge& judge, const Solution& solution, const Workload& workload, TimeKind kind);

    [[nodiscard]] bool is_in() const { return is_in_; }

    /// How many inputs one timed run goes through.
    [[nodiscard]] std::size_t calls() const { return calls_; }

    /// Makes one timed run, starting at that input of the rotation.
    void run(std::size_t first_input);

    [[nodiscard]] const Judgement& judgement() const { return judgement_; }
    [[nodiscard]] const std::vector<double>& times() const { return times_; }

private:
    // Each returns the seconds for one input; nothing, having dropped out, if an answer is not
    // right.
    std::optional<double> run_fresh(std::size_t input);
    std::optional<double> run_looped(std::size_t first_input);
    void calibrate(double seconds_each);
    std::nullopt_t drop_out(Judgement why);

    Judge* judge_;
    Solution solution_;
    const Workload* workload_;
    TimeKind kind_;
    bool is_in_ = true;
    std::size_t calls_ = 1;
    Judgement judgement_;
    std::vector<double> times_;
};

}  // namespace host
