// Benchmarks and runs as tables, which the terminal, Markdown and HTML forms share.
#pragma once

#include "report/analysis.hpp"
#include "report/table.hpp"

namespace host {

/// A page is meant to be shared, so it names no host.
enum class Medium : std::uint8_t { terminal, page };

/// Times, then changes, then growth: those that have anything to show.
std::vector<Table> benchmark_tables(const Analysis& analysis, Medium medium = Medium::terminal);

/// Where and when each run was made, and what is missing. Machines have numbers, not names.
Table run_table(const Results& results);

}  // namespace host
