// Benchmarks and runs as tables, which the terminal, Markdown and HTML forms share.
#pragma once

#include "report/tables/analysis.hpp"
#include "report/tables/table.hpp"

namespace host {

/// A page is meant to be shared, so it names no host.
enum class Medium : std::uint8_t { terminal, page };

// Each of these is empty if it has nothing to show.
Table time_table(const std::vector<CaseTimings>& timed_cases);
Table change_table(const Analysis& analysis, Medium medium);
Table growth_table(const std::vector<Scaling>& scalings);
Table problem_table(const std::vector<ProblemTime>& times);
Table ranking_table(const std::vector<Ranking>& rankings);

/// Where and when each run was made, and what is missing. Machines have numbers, not names.
Table run_table(const Results& results);

}  // namespace host
