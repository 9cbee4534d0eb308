// The rows that came from `test`.
#pragma once

#include "model/totals.hpp"
#include "report/tables/table.hpp"

namespace host {

/// How much of standard error is shown.
enum class Quoting : std::uint8_t { ends, whole };

std::vector<Column> verdict_columns();
Row verdict_row(const Result& result, std::string heading, Quoting quoting = Quoting::ends);

/// "problem, part", or whichever of the two is not empty.
std::string heading_of(const std::string& problem, const std::string& part);

/// Every case, under its solution.
Table verdict_table(const Results& results, const std::vector<Total>& totals);

/// "9 of 12 accepted; 2 WA, 1 TLE".
std::string count_verdicts(const Results& results);

/// What a run wrote to standard error, and the end of any dialogue.
Words quote_diagnostics(const Judgement& judgement, Quoting quoting = Quoting::ends);

Colour colour_of(Verdict verdict);

}  // namespace host
