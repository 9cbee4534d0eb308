// Looking for a generated input on which a solution fails.
#pragma once

#include <functional>
#include <limits>

#include "stress/runner.hpp"

namespace host {

struct SearchBounds {
    std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
    double seconds = std::numeric_limits<double>::infinity();
};

class FailureSearch {
public:
    FailureSearch(const StressRunner& runner, Schedule schedule)
        : runner_(runner), schedule_(std::move(schedule)) {}

    /// The first failure, if there is one within the bounds. `tick` gets the fraction done.
    std::optional<StressCase> run(SearchBounds bounds, const std::function<void(double)>& tick);

    [[nodiscard]] std::uint64_t passed() const { return passed_; }
    [[nodiscard]] std::uint64_t largest_size() const { return largest_size_; }

private:
    std::optional<StressCase> try_one();
    std::optional<StressCase> try_many(std::uint64_t end, double seconds);
    void pass_up_to(std::uint64_t end);

    const StressRunner& runner_;
    Schedule schedule_;
    std::uint64_t passed_ = 0;
    std::uint64_t largest_size_ = 0;
    bool screens_ = false;
};

}  // namespace host
