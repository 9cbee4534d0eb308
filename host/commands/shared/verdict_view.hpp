// What `test` shows of its rows, as they come and at the end.
#pragma once

#include "commands/shared/console.hpp"
#include "judge/batch/batch.hpp"
#include "report/terminal/verdict_text.hpp"

namespace host {

/// More rows than this are folded, unless -v is given.
inline constexpr std::size_t most_unfolded_rows = 100;

/// One solution gets a line for each case, and several get a table. With -v they get both.
class VerdictView {
public:
    VerdictView(Console& console, const std::vector<Assignment>& assignments, bool has_other_rows,
                bool is_on_samples);

    void add(const Result& row);
    void show_progress(std::size_t finished, std::size_t total);

    /// The table if there is one, and the count of verdicts with `remark` after it.
    void finish(const Results& results, const std::string& remark, double seconds);

private:
    [[nodiscard]] bool shows(const Result& row) const;

    Console& console_;
    std::size_t total_ = 0;
    bool is_tabled_;
    bool is_on_samples_;
    Quoting quoting_ = Quoting::ends;
    VerdictStream stream_;
    std::string unsaid_;
    std::string last_unrun_;  ///< why the row before was not run, if it was not
    Progress progress_;
};

/// A line for a single solution, if its score says more than the count of its verdicts does.
std::string describe_score(const Results& results);

/// The table of solutions, then each one's first failure.
void show_solutions(Console& console, const Results& results);

}  // namespace host
