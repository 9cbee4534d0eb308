// A package's verdict and score for one solution, from those of its cases.
#pragma once

#include <functional>
#include <span>

#include "model/problem.hpp"
#include "model/verdict.hpp"

namespace host {

/// Of a case or a group.
struct Grade {
    Verdict verdict = Verdict::accepted;
    double score = 0;
    double share = 1;                           ///< of its credit
    Verdict first_failure = Verdict::accepted;  ///< of any case within it
    std::string fault{};                        ///< why it is an ERROR, if no case says

    [[nodiscard]] bool accepted() const { return verdict == Verdict::accepted; }
};

/// Runs the problem's grader on a group's members. Nothing if it is not to be run yet.
using AskGrader = std::function<std::optional<Grade>(const Group&, const std::vector<Grade>&)>;

/// It works from the first cases alone too, and then tells which of the rest can matter.
class Grading {
public:
    /// `known` are the judgements of the problem's first cases, or of them all.
    Grading(const Problem& problem, std::span<const Judgement> known, AskGrader ask_grader);

    /// Nothing while it depends on a case that is not known.
    const std::optional<Grade>& of_group(std::size_t index);

    /// Whether a group that has been asked about waits for this case.
    [[nodiscard]] bool waits_for(std::size_t index) const { return awaited_[index]; }

private:
    std::optional<Grade> grade(const Group& group);
    std::optional<Grade> of_member(const Group& group, const Member& member);

    const Problem& problem_;
    std::span<const Judgement> known_;
    AskGrader ask_grader_;
    std::vector<std::optional<Grade>> groups_;
    std::vector<bool> is_visited_;
    std::vector<bool> awaited_;
};

}  // namespace host
