#include "stress/search.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "stress/screening.hpp"

namespace host {
namespace {

/// Long beside the start of a process, and short for one who waits.
constexpr double stride_s = 0.05;

}  // namespace

std::optional<StressCase> FailureSearch::run(SearchBounds bounds,
                                             const std::function<void(double)>& tick) {
    screens_ = can_screen(pool_.own().problem(), solution_);
    const Stopwatch clock;
    const auto show_progress = [&] {
        tick(std::max(clock.seconds() / bounds.seconds,
                      static_cast<double>(passed_) / static_cast<double>(bounds.cases)));
    };
    bool has_begun = false;
    const auto stride = [&]() -> std::uint64_t {
        if (std::exchange(has_begun, true) && clock.seconds() >= bounds.seconds) return 0;
        const double share = std::min(stride_s / clock.seconds(), 1.0);
        return 1 +
               (screens_ ? static_cast<std::uint64_t>(share * static_cast<double>(passed_)) : 0);
    };
    const auto first = pool_.find_lowest(
        bounds.cases, std::bind_front(&FailureSearch::try_cases, this), stride, show_progress);
    if (!first) {
        skipped_.require_progress(passed_, true);
        return std::nullopt;
    }
    failure_number_ = *first + 1;
    return std::move(failures_.at(*first));
}

void FailureSearch::require_some_answer() const {
    constexpr std::uint64_t enough_cases = 10;
    if (passed_ < enough_cases || blank_answers_ < passed_) return;
    throw Error("both programs printed nothing on all {}; do they write to a file, or never start?",
                count_of(passed_, "case"));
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
                screen(runner.evaluator(), solution_, {schedule_, next, stop}, 2 * stride_s);
            if (screening.at_limit) screens_ = false;
            passed_ += screening.cleared_to - std::exchange(next, screening.cleared_to);
            complaint = std::move(screening.complaint);
            if (complaint.empty()) continue;
        }
        const std::uint64_t index = next++;
        StressCase tried = runner.explore(solution_, schedule_.at(index));
        if (tried.skip != StressCase::Skip::none) {
            const std::lock_guard lock(failures_mutex_);
            skipped_.add(tried);
            skipped_.require_progress(passed_, false);
            continue;
        }
        if (tried.failed()) {
            const std::lock_guard lock(failures_mutex_);
            failures_.emplace(index, std::move(tried));
            return index;
        }
        ++passed_;
        if (tried.reference && trimmed(tried.answer.value()).empty()) ++blank_answers_;
        const bool could_not_lean = tried.origin.value().leans != schedule_.at(index).leans;
        if (complaint.empty() || could_not_lean) continue;
        throw Failure(
            "{} says that it is stateless, but case {} passes in a fresh process and fails after "
            "others ({}); reset its globals, or drop the claim",
            runner.problem().id, next, complaint);
    }
    return std::nullopt;
}

/// A loop in one process knows only the declared reference.
std::uint64_t FailureSearch::end_of_screenable(RunnerPool::Indices cases) const {
    if (!screens_) return cases.first;
    const PreparedSolution& reference = pool_.own().problem().reference.value();
    if (reference.claims.handles(schedule_.largest_size())) return cases.end;
    while (cases.first < cases.end && reference.claims.handles(schedule_.at(cases.first).size)) {
        ++cases.first;
    }
    return cases.first;
}

void require_variety(const StressRunner& runner, const Schedule& schedule) {
    // With only two possible inputs, that is one false alarm in a billion.
    constexpr std::uint64_t tries = 30;
    const auto& generators = runner.problem().generators;
    for (std::size_t i = 0; i < generators.size(); ++i) {
        if (is_plugin(generators[i].program)) continue;
        const auto input_at = [&](std::uint64_t turn) {
            GeneratorCall origin = schedule.at(i + turn * generators.size());
            origin.leans = false;
            return runner.generate(origin).input;
        };
        const std::string first = input_at(0);
        std::uint64_t turn = 1;
        while (turn <= tries && input_at(turn) == first) ++turn;
        if (turn <= tries) continue;
        throw Error(
            "the generator '{}' prints the same input every time; it gets a seed as its last "
            "argument, and no input; do not seed it from the clock",
            generators[i].name);
    }
}

}  // namespace host
