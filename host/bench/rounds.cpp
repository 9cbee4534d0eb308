#include "bench/rounds.hpp"

#include <algorithm>

namespace host {
namespace {

/// Of every median, and every ratio to the fastest.
bool are_intervals_narrow(const std::vector<stats::Times>& times) {
    constexpr double wanted_margin = 0.05;
    const stats::Times fastest =
        std::ranges::min(times, {}, [](stats::Times own) { return stats::median(own).value; });
    return std::ranges::all_of(times, [&](stats::Times own) {
        return stats::median(own).margin().value_or(1) <= wanted_margin &&
               stats::ratio_of_medians(own, fastest).margin().value_or(1) <= wanted_margin;
    });
}

}  // namespace

bool Rounds::wants_another(const std::vector<stats::Times>& times, double elapsed_s) {
    constexpr double patience_s = 4;
    fraction_done_ =
        std::min({1.0, static_cast<double>(times.front().size()) / static_cast<double>(plan_.runs),
                  plan_.seconds > 0 ? elapsed_s / plan_.seconds : 1});
    if (fraction_done_ < 1) return true;
    if (!plan_.may_extend) return false;
    if (!deadline_s_) deadline_s_ = std::max(patience_s, 2 * elapsed_s);
    return elapsed_s < *deadline_s_ && !are_intervals_narrow(times);
}

}  // namespace host
