// How many rounds a benchmark case gets.
#pragma once

#include <vector>

#include "stats/summary.hpp"

namespace host {

struct RoundsPlan {
    // Rounds go on until both of these are met.
    std::size_t runs = 0;
    double seconds = 0;
    bool may_extend = false;  ///< while an interval is wide
};

class Rounds {
public:
    explicit Rounds(RoundsPlan plan) : plan_(plan) {}

    /// Ask before each round, with each solution's times so far. There must be a solution.
    bool wants_another(const std::vector<stats::Times>& times, double elapsed_s);

    /// As of the last question, from 0 to 1.
    [[nodiscard]] double fraction_done() const { return fraction_done_; }

private:
    RoundsPlan plan_;
    double fraction_done_ = 0;
    std::optional<double> deadline_s_;  ///< of the extra rounds
};

}  // namespace host
