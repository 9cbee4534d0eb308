// How many rounds a benchmark case gets, and how much each of them runs.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "stats/summary.hpp"

namespace host {

struct RoundsWanted {
    // Rounds go on until both of these are met.
    std::size_t runs = 0;
    double seconds = 0;
    bool may_extend = false;  ///< while an interval is wide
};

class Rounds {
public:
    explicit Rounds(RoundsWanted wanted) : wanted_(wanted) {}

    /// Ask before each round, with each solution's times so far. There must be a solution.
    bool wants_another(const std::vector<stats::Times>& times, double elapsed_s);

    /// As of the last question, from 0 to 1.
    [[nodiscard]] double fraction_done() const { return fraction_done_; }

private:
    RoundsWanted wanted_;
    double fraction_done_ = 0;
    std::optional<double> deadline_s_;  ///< of the extra rounds
};

// A window is the inputs that one round of warm calls covers. Every solver gets the same window:
// inputs differ in cost, so times over different inputs could not be compared.

/// How many calls of that length make a run that is long enough to time well.
std::size_t calls_to_fill_a_run(double call_s);

/// As many inputs as the fastest solver would like, as far as the slowest can afford them.
std::size_t common_window(std::span<const double> call_s, std::size_t inputs);

/// A whole number of passes over the window.
std::size_t calls_over_window(double call_s, std::size_t window, std::size_t inputs);

}  // namespace host
