// How a package combines its cases into a verdict and a score.
#pragma once

#include <cstdint>
#include <limits>

#include "base/types.hpp"

namespace host {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Member {
    bool is_group = false;
    std::size_t index = 0;  ///< into the groups or the cases

    /// A case scores its share of this, unless its checker gave points, which may not exceed it.
    double worth = 0;
    /// If false, as for samples, it is run but changes neither the verdict nor the score.
    bool counts = true;
};

struct Group {
    /// `product` multiplies `max_score` by each case's share. `grader` asks Judging::grader.
    enum class ScoreRule : std::uint8_t { sum, average, min, max, product, grader };
    enum class VerdictRule : std::uint8_t { first_failure, worst_failure, always_accepted };

    std::string name;
    std::vector<Member> members{};  ///< in the order of the cases
    ScoreRule score_rule = ScoreRule::sum;
    VerdictRule verdict_rule = VerdictRule::first_failure;
    bool accepted_if_any_is = false;
    bool stops_at_failure = false;  ///< members after one that earns nothing do not count
    bool is_shown = false;          ///< as a subtask, in tables of scores
    double max_score = unbounded;
    double rejected_score = 0;                ///< of a case that fails
    bool points_may_exceed_worth = false;     ///< and its score `max_score`, as in legacy Kattis
    std::vector<std::size_t> dependencies{};  ///< unless all their cases are accepted, it scores 0
    Words grader_arguments{};
};

struct Scoring {
    std::vector<Group> groups{};  ///< of a package or a plan; the first is the whole problem
    bool gives_points = false;    ///< if not, the groups give only a verdict
};

}  // namespace host
