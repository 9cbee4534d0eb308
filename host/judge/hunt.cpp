#include "judge/hunt.hpp"

#include <algorithm>

#include "base/wire.hpp"

namespace host {

std::optional<Trial> Hunt::run(HuntBounds bounds, const std::function<void(double)>& tick) {
    constexpr double slice_s = 0.1;
    const Rules& rules = duel_.judge().rules();
    const Contender& contender = duel_.contender();
    // The worker can pass equal answers by itself, unless the user has other rules for them.
    in_one_process_ = !contender.program && contender.problem->stateless && !rules.checker &&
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

void Hunt::pass_up_to(std::uint64_t end) {
    for (; passed_ < end && largest_size_ < schedule_.sizes.max; ++passed_) {
        largest_size_ = std::max(largest_size_, schedule_.at(passed_).size);
    }
    passed_ = end;
}

std::optional<Trial> Hunt::try_one() {
    Trial trial = duel_.play(schedule_.at(passed_));
    if (!trial.judgement.accepted()) return trial;
    pass_up_to(passed_ + 1);
    return std::nullopt;
}

std::optional<Trial> Hunt::try_many(std::uint64_t end, double seconds) {
    const Contender& contender = duel_.contender();
    const double time_limit_s = contender.limits.cpu_s.value_or(default_time_limit_s);
    const job::Hunt job{contender.name, duel_.reference().name, schedule_, passed_, end, seconds,
                        time_limit_s};
    const Outcome outcome = duel_.judge().runner().run(
        contender.problem->file, job, "", Limits{time_limit_s + 1, contender.limits.memory_bytes});

    const bool at_limit = outcome.ending == Ending::time_limit ||
                          outcome.ending == Ending::wall_limit ||
                          outcome.ending == Ending::memory_limit;
    if (at_limit || outcome.ending == Ending::error) {
        // Any case of the slice, and any party, may be the cause: only fresh processes can tell.
        in_one_process_ = false;
        return std::nullopt;
    }
    pass_up_to(std::clamp(outcome.progress, passed_, end));
    if (outcome.ok() && outcome.output.empty()) return std::nullopt;

    Trial trial = duel_.play(schedule_.at(passed_));
    if (!trial.judgement.accepted()) return trial;

    // It passes by itself. Either the suspicion was idle, or calls do affect one another.
    std::string oddity = outcome.ok() ? "" : "it " + outcome.predicate();
    if (outcome.ok()) {
        const auto [output, answer] = wire::decode<Suspect>(outcome.output);
        oddity =
            duel_.judge().compare(contender.problem, trial.generated.input, output, answer).detail;
    }
    if (!oddity.empty()) {
        throw Failure(
            "{} says that it is stateless, but case {} passes in a fresh process and fails after "
            "others ({}); reset its globals, or drop the claim",
            contender.problem_id(), passed_ + 1, oddity);
    }
    pass_up_to(passed_ + 1);
    return std::nullopt;
}

}  // namespace host
