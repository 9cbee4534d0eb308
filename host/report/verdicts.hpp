// The rows that came from `test`, as a whole table or one at a time.
#pragma once

#include "model/results.hpp"
#include "report/text_table.hpp"

namespace host {

/// Nothing if there are no such rows.
std::optional<Table> verdict_table(const Results& results);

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

/// The first and last lines that a failed run wrote to standard error.
Words quote_diagnostics(const Judgement& judgement);

Colour colour_of(Verdict verdict);

}  // namespace host
