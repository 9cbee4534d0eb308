// The figures of the HTML page, as inline SVG that takes its colours from the page.
#pragma once

#include "report/analysis.hpp"

namespace host {

std::string distribution_plots(const std::vector<CaseTimings>& timed_cases);

/// One for each problem that has times at more than one size.
std::string scaling_plots(const std::vector<Scaling>& scalings);

}  // namespace host
