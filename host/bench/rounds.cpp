#include "bench/rounds.hpp"

#include <algorithm>
#include <cmath>

namespace host {
namespace {

/// Looks at the interval of every median, and of every ratio to the fastest.
bool are_intervals_narrow(const std::vector<stats::Times>& times) {
    constexpr double wanted_margin = 0.05;
    const stats::Times fastest =
        std::ranges::min(times, {}, [](stats::Times own) { return stats::median(own).value; });
    return std::ranges::all_of(times, [&](stats::Times own) {
        return stats::median(own).margin().value_or(1) <= wanted_margin &&
               stats::ratio_of_medians(own, fastest).margin().value_or(1) <= wanted_margin;
    });
}

// The usual run is long beside the clock's resolution, and short beside the machine's drift.
constexpr double usual_run_s = 0.004;
constexpr double longest_run_s = 0.016;
constexpr double shortest_run_s = 50e-6;

std::size_t calls_in(double run_s, double call_s) {
    constexpr double most_calls = 100'000;
    return static_cast<std::size_t>(std::clamp(std::round(run_s / call_s), 1.0, most_calls));
}

}  // namespace

bool Rounds::wants_another(const std::vector<stats::Times>& times, double elapsed_s) {
    constexpr double patience_s = 4;
    fraction_done_ = std::min(
        {1.0, static_cast<double>(times.front().size()) / static_cast<double>(wanted_.runs),
         wanted_.seconds > 0 ? elapsed_s / wanted_.seconds : 1});
    if (fraction_done_ < 1) return true;
    if (!wanted_.may_extend) return false;
    if (!deadline_s_) deadline_s_ = std::max(patience_s, 2 * elapsed_s);
    return elapsed_s < *deadline_s_ && !are_intervals_narrow(times);
}

std::size_t calls_to_fill_a_run(double call_s) { return calls_in(usual_run_s, call_s); }

std::size_t common_window(std::span<const double> call_s, std::size_t inputs) {
    const auto [fastest, slowest] = std::ranges::minmax(call_s);
    return std::min({inputs, calls_to_fill_a_run(fastest), calls_in(longest_run_s, slowest)});
}

std::size_t calls_over_window(double call_s, std::size_t window, std::size_t inputs) {
    // The branch predictor would learn a part of the inputs, so that is repeated only if it must
    // be.
    const std::size_t wanted = calls_in(window == inputs ? usual_run_s : shortest_run_s, call_s);
    return std::max(window, wanted / window * window);
}

}  // namespace host
