#include "stress/search.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "judge/screening.hpp"

namespace host {

std::optional<StressCase> FailureSearch::run(SearchBounds bounds,
                                             const std::function<void(double)>& tick) {
    constexpr double slice_s = 0.1;
    screens_ = can_screen(runner_.problem(), runner_.solution());
    const Stopwatch clock;
    do {
        const double left_s = bounds.seconds - clock.seconds();
        auto failure = screens_ ? try_many(bounds.cases, std::min(slice_s, left_s)) : try_one();
        if (failure) return failure;
        tick(std::max(clock.seconds() / bounds.seconds,
                      static_cast<double>(passed_) / static_cast<double>(bounds.cases)));
    } while (passed_ < bounds.cases && clock.seconds() < bounds.seconds);
    return std::nullopt;
}

void FailureSearch::pass_up_to(std::uint64_t end) {
    for (; passed_ < end && largest_size_ < schedule_.largest_size(); ++passed_) {
        largest_size_ = std::max(largest_size_, schedule_.at(passed_).size);
    }
    passed_ = end;
}

std::optional<StressCase> FailureSearch::try_one() {
    StressCase tried = runner_.run(schedule_.at(passed_));
    if (!tried.judgement.accepted()) return tried;
    pass_up_to(passed_ + 1);
    return std::nullopt;
}

std::optional<StressCase> FailureSearch::try_many(std::uint64_t end, double seconds) {
    // Outputs are compared only after a slice, so early slices are short.
    end = std::min(end, 4 * passed_ + 64);
    const Screening screening =
        screen(runner_.evaluator(), runner_.solution(), {schedule_, passed_, end}, seconds);
    screens_ = !screening.at_limit;
    pass_up_to(screening.cleared_to);
    if (screening.complaint.empty()) return std::nullopt;
    if (auto failure = try_one()) return failure;
    throw Failure(
        "{} says that it is stateless, but case {} passes in a fresh process and fails after "
        "others ({}); reset its globals, or drop the claim",
        runner_.problem().id, passed_, screening.complaint);
}

}  // namespace host
