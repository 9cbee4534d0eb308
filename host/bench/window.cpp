#include "bench/window.hpp"

#include <algorithm>
#include <cmath>

namespace host {
namespace {

// The usual run is long beside the clock's resolution, and short beside the machine's drift.
constexpr double usual_run_s = 0.004;
constexpr double longest_run_s = 0.016;
constexpr double shortest_run_s = 50e-6;

std::size_t calls_in(double run_s, double call_s) {
    constexpr double most_calls = 100'000;
    return static_cast<std::size_t>(std::clamp(std::round(run_s / call_s), 1.0, most_calls));
}

}  // namespace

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
