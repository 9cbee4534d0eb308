// Each solution's verdict and score, from the rows that came from `test`.
#pragma once

#include "model/results.hpp"

namespace host {

struct Total {
    SolutionResult result;
    std::string label;                ///< the solver, and its run if another reads the same
    std::vector<const Result*> rows;  ///< in the order of a single run
    bool is_whole = true;             ///< no shard of its rows is missing, and it was not cut short

    /// The first ERROR, else the first failure; null if there is neither.
    [[nodiscard]] const Result* first_failure() const;
    /// What could not be judged in full has no mark, which is not a mark of 0.
    [[nodiscard]] bool has_mark() const;
    [[nodiscard]] std::size_t accepted() const;
    /// Whether it got TLE by sleeping or waiting, and so says nothing of the limit.
    [[nodiscard]] bool waited_out_the_limit() const;
    /// The most CPU time and the most memory of any case.
    [[nodiscard]] Usage peak_usage() const;
};

/// In the order in which they were judged. Rows of different runs add up only if those are shards
/// of one batch.
std::vector<Total> totals_of(const Results& results);

}  // namespace host
