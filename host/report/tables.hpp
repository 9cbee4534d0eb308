// Results as tables, which the terminal, Markdown and HTML forms share.
#pragma once

#include "report/analysis.hpp"
#include "report/table.hpp"

namespace host {

/// The rows that came from `test`, if there are any.
std::optional<Table> verdict_table(const Results& results);

/// Times, then changes, then growth: those that have anything to show.
std::vector<Table> benchmark_tables(const Analysis& analysis);

/// "9 of 12 accepted; 2 WA, 1 TLE", of the rows that came from `test`.
std::string count_verdicts(const Results& results);

/// Where and when each run was made, and what is missing.
Table run_table(const Results& results);

Colour colour_of(Verdict verdict);

}  // namespace host
