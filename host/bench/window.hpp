// How many inputs a round of warm calls covers. It is the same window for every solver: inputs
// differ in cost, and the median of means over few of them is not that of means over many.
#pragma once

#include <cstddef>
#include <span>

namespace host {

/// How many calls of that length make a run that is long enough to time well.
std::size_t calls_to_fill_a_run(double call_s);

/// As many inputs as the fastest solver would like, as far as the slowest can afford them.
std::size_t common_window(std::span<const double> call_s, std::size_t inputs);

/// A whole number of passes over the window.
std::size_t calls_over_window(double call_s, std::size_t window, std::size_t inputs);

}  // namespace host
