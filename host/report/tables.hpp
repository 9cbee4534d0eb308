// Benchmarks and runs as tables, which the terminal, Markdown and HTML forms share.
#pragma once

#include "report/analysis.hpp"
#include "report/table.hpp"

namespace host {

/// Times, then changes, then growth: those that have anything to show.
std::vector<Table> benchmark_tables(const Analysis& analysis);

/// Where and when each run was made, and what is missing.
Table run_table(const Results& results);

}  // namespace host
