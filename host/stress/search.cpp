#include "stress/search.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "judge/screening.hpp"

namespace host {
namespace {

/// Long beside the start of a process, and short for one who waits.
constexpr double batch_s = 0.05;

}  // namespace

std::optional<StressCase> FailureSearch::run(SearchBounds bounds,
                                             const std::function<void(double)>& tick) {
    screens_ = can_screen(pool_.own().problem(), solution_);
    const Stopwatch clock;
    const auto look = [&](const StressRunner& runner, RunnerPool::Indices cases) {
        if (&runner == &pool_.own()) {
            tick(std::max(clock.seconds() / bounds.seconds,
                          static_cast<double>(passed_) / static_cast<double>(bounds.cases)));
        }
        return try_cases(runner, cases);
    };
    const auto batch = [&]() -> std::uint64_t {
        if (passed_ > 0 && clock.seconds() >= bounds.seconds) return 0;
        const double share = std::min(batch_s / clock.seconds(), 1.0);
        return 1 +
               (screens_ ? static_cast<std::uint64_t>(share * static_cast<double>(passed_)) : 0);
    };
    const auto first = pool_.find_lowest(bounds.cases, look, batch);
    if (!first) return std::nullopt;
    passed_ = *first;
    return std::move(failures_.at(*first));
}

std::uint64_t FailureSearch::largest_size() const {
    std::uint64_t largest = 0;
    for (std::uint64_t i = 0; i < passed_ && largest < schedule_.largest_size(); ++i) {
        largest = std::max(largest, schedule_.at(i).size);
    }
    return largest;
}

std::optional<std::uint64_t> FailureSearch::try_cases(const StressRunner& runner,
                                                      RunnerPool::Indices cases) {
    for (auto& [next, end] = cases; next < end;) {
        std::string complaint;
        if (const std::uint64_t stop = end_of_screenable(cases); stop > next) {
            Screening screening =
                screen(runner.evaluator(), solution_, {schedule_, next, stop}, 2 * batch_s);
            if (screening.at_limit) screens_ = false;
            passed_ += screening.cleared_to - std::exchange(next, screening.cleared_to);
            complaint = std::move(screening.complaint);
            if (complaint.empty()) continue;
        }
        if (fails(runner, next)) return next;
        ++next;
        ++passed_;
        if (complaint.empty()) continue;
        throw Failure(
            "{} says that it is stateless, but case {} passes in a fresh process and fails after "
            "others ({}); reset its globals, or drop the claim",
            runner.problem().id, next, complaint);
    }
    return std::nullopt;
}

bool FailureSearch::fails(const StressRunner& runner, std::uint64_t index) {
    StressCase tried = runner.explore(solution_, schedule_.at(index));
    if (!tried.failed()) return false;
    const std::lock_guard lock(failures_mutex_);
    failures_.emplace(index, std::move(tried));
    return true;
}

/// A loop in one process knows only the declared reference.
std::uint64_t FailureSearch::end_of_screenable(RunnerPool::Indices cases) const {
    if (!screens_) return cases.first;
    const Solution& reference = pool_.own().problem().reference.value();
    if (reference.handles(schedule_.largest_size())) return cases.end;
    while (cases.first < cases.end && reference.handles(schedule_.at(cases.first).size))
        ++cases.first;
    return cases.first;
}

void require_variety(const StressRunner& runner, const Schedule& schedule) {
    // With only two possible inputs, that is one false alarm in a billion.
    constexpr std::uint64_t tries = 30;
    const auto& generators = runner.problem().generators;
    if (std::ranges::any_of(generators, is_plugin, &Generator::program)) return;
    const auto input_at = [&](std::uint64_t index) {
        GeneratorCall origin = schedule.at(index);
        origin.leans = false;
        return runner.generate(origin).input;
    };
    const std::string first = input_at(0);
    for (std::uint64_t index = 1; index <= tries; ++index) {
        if (input_at(index) != first) return;
    }
    throw Error(
        "the generator '{}' prints the same input every time; seed it with its first argument",
        generators.front().name);
}

}  // namespace host
