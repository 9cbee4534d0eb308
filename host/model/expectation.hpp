#pragma once

#include <optional>

#include "base/types.hpp"
#include "model/verdict.hpp"

namespace host {

/// One thing that a package's author declares of a solution. Each part applies if it is set.
struct Expectation {
    std::string source;  ///< for messages, such as "wrong_answer/" or "submissions.yaml: wa/*"

    std::optional<std::vector<std::size_t>> cases{};  ///< in order; all, if absent
    std::vector<Verdict> permitted{};                 ///< each of those cases gets one of these
    std::vector<Verdict> required{};                  ///< at least one of them gets one of these
    std::string message{};  ///< is in the checker's message for one of them

    /// Every one of those cases is run to test `permitted`. Otherwise it is tested on those that
    /// are run anyway, to find the verdict, the score and a `required` verdict.
    bool runs_every_case = false;

    std::size_t group = 0;           ///< the one that the rest is about; 0 is the whole problem
    std::vector<Verdict> overall{};  ///< its verdict is one of these
    std::optional<double> least_score{};
    std::optional<double> most_score{};
    bool short_of_full_score = false;
};

}  // namespace host
