// A solution, and what its problem's author says of it.
#pragma once

#include <algorithm>
#include <optional>

#include "base/types.hpp"
#include "model/source.hpp"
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

struct Claims {
    std::uint64_t max_size = 0;  ///< of a generated input; 0 for any
    bool is_reference = false;   ///< which frees it from the problem's limits

    /// It lies in a package, or in a project's submissions/. The rest is for such a one.
    bool is_in_package = false;
    std::vector<Expectation> expectations{};
    bool is_right = false;     ///< it is accepted, with the full score
    bool is_too_slow = false;  ///< it exceeds the time limit
    /// The cases on which it has to fit a time limit that is inferred; all, if the list is empty.
    std::optional<std::vector<std::size_t>> sets_time_limit{};

    [[nodiscard]] std::uint64_t largest_up_to(std::uint64_t size) const {
        return max_size == 0 ? size : std::min(size, max_size);
    }
    [[nodiscard]] bool handles(std::uint64_t size) const { return largest_up_to(size) == size; }
};

struct Solution {
    std::string name;  ///< a solver's, or a path or a command as typed
    Code program;
    Claims claims{};
    std::string summary{};
    std::string start_file{};  ///< within its folder, if the user named a folder
    bool against = false;      ///< from the other build of `bench --against`
};

// These take PreparedSolutions too.

/// The largest size, up to this one, that every solution handles.
std::uint64_t largest_common_size(const auto& solutions, std::uint64_t size) {
    for (const auto& each : solutions) size = each.claims.largest_up_to(size);
    return size;
}

bool are_same_solution(const auto& one, const auto& other) {
    return one.name == other.name && is_plugin(one.program) == is_plugin(other.program) &&
           one.against == other.against;
}

}  // namespace host
