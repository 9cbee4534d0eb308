// Asking a problem's accepted solutions about a failure, since its reference may be wrong too.
#pragma once

#include "stress/runner.hpp"

namespace host {

struct Testimony {
    const PreparedSolution* solution;
    bool agrees = true;  ///< with the answer by which the failure was judged
    std::string output{};
    Judgement judgement{};
};

/// What each accepted solution makes of the input. One that is too slow for it, or cannot be built,
/// says nothing.
std::vector<Testimony> ask_witnesses(const StressRunner& runner, const StressCase& failure);

/// Those that say what more of them say than anything else. None if there is a tie.
std::vector<PreparedSolution> majority_of(const std::vector<Testimony>& testimonies);

}  // namespace host
