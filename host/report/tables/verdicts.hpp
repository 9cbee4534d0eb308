// The rows that came from `test`, as a whole table or one at a time.
#pragma once

#include "model/totals.hpp"
#include "report/terminal/text_table.hpp"

namespace host {

std::vector<Column> verdict_columns();
Row verdict_row(const Result& result, std::string heading);
std::string heading_of(const std::string& problem, const std::string& solution);

/// Every case, under its solution.
Table verdict_table(const Results& results, const std::vector<Total>& totals);

/// The same rows, printed before the last is known.
class VerdictStream {
public:
    VerdictStream(std::size_t longest_name, std::size_t width, Palette paint);

    /// The row's lines, under a heading if its solution is not that of the row before.
    std::string next(const Result& row);

private:
    TextLayout layout_;
    std::string heading_;
};

/// "9 of 12 accepted; 2 WA, 1 TLE".
std::string count_verdicts(const Results& results);

/// The first and last lines that a failed run wrote to standard error, and the end of any dialogue.
Words quote_diagnostics(const Judgement& judgement);

Colour colour_of(Verdict verdict);

}  // namespace host
