#include "stress/search.hpp"

#include <algorithm>

#include "process/wire.hpp"

namespace host {

std::optional<StressCase> FailureSearch::run(SearchBounds bounds,
                                             const std::function<void(double)>& tick) {
    constexpr double slice_s = 0.1;
    const Rules& rules = runner_.judge().rules();
    const Solution& solution = runner_.solution();
    // The worker can pass equal answers by itself, unless the user has other rules for them.
    in_one_process_ = !solution.program && solution.problem->stateless && !rules.checker &&
                      !rules.comparison.tolerance && !rules.raw_input;
    const Stopwatch clock;
    do {
        const double left_s = bounds.seconds - clock.seconds();
        auto failure =
            in_one_process_ ? try_many(bounds.cases, std::min(slice_s, left_s)) : try_one();
        if (failure) return failure;
        tick(std::max(clock.seconds() / bounds.seconds,
                      static_cast<double>(passed_) / static_cast<double>(bounds.cases)));
    } while (passed_ < bounds.cases && clock.seconds() < bounds.seconds);
    return std::nullopt;
}

void FailureSearch::pass_up_to(std::uint64_t end) {
    for (; passed_ < end && largest_size_ < schedule_.sizes.max; ++passed_) {
        largest_size_ = std::max(largest_size_, schedule_.at(passed_).size);
    }
    passed_ = end;
}

std::optional<StressCase> FailureSearch::try_one() {
    StressCase stress_case = runner_.play(schedule_.at(passed_));
    if (!stress_case.judgement.accepted()) return stress_case;
    pass_up_to(passed_ + 1);
    return std::nullopt;
}

std::optional<StressCase> FailureSearch::try_many(std::uint64_t end, double seconds) {
    const Solution& solution = runner_.solution();
    const double time_limit_s = solution.limits.cpu_s.value_or(default_time_limit_s);
    const job::Search job{solution.name, runner_.reference().name, schedule_, passed_, end, seconds,
                          time_limit_s};
    const RunResult outcome = runner_.judge().runner().run(
        solution.problem->file, job, "", Limits{time_limit_s + 1, solution.limits.memory_bytes});

    const bool at_limit = outcome.ending == RunStatus::time_limit ||
                          outcome.ending == RunStatus::wall_limit ||
                          outcome.ending == RunStatus::memory_limit;
    if (at_limit || outcome.ending == RunStatus::error) {
        // Any case of the slice, and any party, may be the cause: only fresh processes can tell.
        in_one_process_ = false;
        return std::nullopt;
    }
    pass_up_to(std::clamp(outcome.progress, passed_, end));
    if (outcome.ok() && outcome.output.empty()) return std::nullopt;

    StressCase stress_case = runner_.play(schedule_.at(passed_));
    if (!stress_case.judgement.accepted()) return stress_case;

    // It passes by itself. Either the suspicion was idle, or calls do affect one another.
    std::string oddity = outcome.ok() ? "" : "it " + outcome.predicate();
    if (outcome.ok()) {
        const auto [output, answer] = wire::decode<Mismatch>(outcome.output);
        oddity = runner_.judge()
                     .compare(solution.problem, stress_case.generated.input, output, answer)
                     .detail;
    }
    if (!oddity.empty()) {
        throw Failure(
            "{} says that it is stateless, but case {} passes in a fresh process and fails after "
            "others ({}); reset its globals, or drop the claim",
            solution.problem_id(), passed_ + 1, oddity);
    }
    pass_up_to(passed_ + 1);
    return std::nullopt;
}

}  // namespace host
