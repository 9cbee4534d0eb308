// Looking for a generated input on which a solution fails.
#pragma once

#include <atomic>
#include <limits>
#include <map>
#include <mutex>

#include "stress/runner.hpp"

namespace host {

struct SearchBounds {
    std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
    double seconds = std::numeric_limits<double>::infinity();
};

class FailureSearch {
public:
    FailureSearch(const RunnerPool& pool, const PreparedSolution& solution, Schedule schedule)
        : pool_(pool), solution_(solution), schedule_(std::move(schedule)) {}

    /// The schedule's first failure, if there is one within the bounds. `tick` gets the fraction
    /// that is done.
    std::optional<StressCase> run(SearchBounds bounds, const std::function<void(double)>& tick);

    [[nodiscard]] std::uint64_t passed() const { return passed_; }
    /// Its place in the schedule, from 1.
    [[nodiscard]] std::uint64_t failure_number() const { return failure_number_; }
    [[nodiscard]] const Skipped& skipped() const { return skipped_; }
    [[nodiscard]] std::uint64_t largest_size() const;

    /// Throws if the reference never printed anything, since then nothing was compared.
    void require_some_answer() const;

private:
    /// Returns the first case that fails.
    std::optional<std::uint64_t> try_cases(const StressRunner& runner, RunnerPool::Indices cases);
    [[nodiscard]] std::uint64_t end_of_screenable(RunnerPool::Indices cases) const;

    const RunnerPool& pool_;
    const PreparedSolution& solution_;
    Schedule schedule_;
    std::atomic<std::uint64_t> passed_ = 0;
    std::atomic<std::uint64_t> blank_answers_ = 0;
    std::atomic<bool> screens_ = false;
    std::mutex failures_mutex_;
    std::map<std::uint64_t, StressCase> failures_;
    Skipped skipped_;
    std::uint64_t failure_number_ = 0;
};

/// Throws if a generator that is a program prints the same input for every case of the schedule.
void require_variety(const StressRunner& runner, const Schedule& schedule);

}  // namespace host
