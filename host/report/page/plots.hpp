// The figures of the HTML page, as inline SVG that takes its colours from the page.
#pragma once

#include "report/tables/analysis.hpp"

namespace host {

/// One for each case that has times.
Words distribution_plots(const std::vector<CaseTimings>& timed_cases);

/// One for each ranking that has times.
Words ranking_plots(const std::vector<Ranking>& rankings);

/// One for each problem that has times at more than one size.
Words scaling_plots(const std::vector<Scaling>& scalings);

}  // namespace host
