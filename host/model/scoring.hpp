// The one scorer: a solution's verdict and score from those of its cases, by the groups of a
// package, a plan or a file of points. It runs nothing.
#pragma once

#include <functional>
#include <map>

#include "model/group.hpp"
#include "model/verdict.hpp"

namespace host {

/// Of a case or a group.
struct Grade {
    Verdict verdict = Verdict::accepted;
    double score = 0;
    double share = 1;                           ///< of its credit
    Verdict first_failure = Verdict::accepted;  ///< of any case within it
    RareText fault{};                           ///< why it is an ERROR, if no case says

    [[nodiscard]] bool accepted() const { return verdict == Verdict::accepted; }
};

/// Runs a package's grader on a group's members. Without it, such a group's grade stays unknown.
using AskGrader = std::function<Grade(const Group&, const std::vector<Grade>&)>;

/// The judgement of a case, by its index; null if that is not known yet.
using JudgementOf = std::function<const Judgement*(std::size_t)>;

/// It works from the first cases alone too, and then tells which of the rest can matter.
class Scorer {
public:
    Scorer(const std::vector<Group>& groups, JudgementOf judgement_of, AskGrader ask_grader = {});

    /// Nothing while it depends on a case that is not known.
    const std::optional<Grade>& of_group(std::size_t index);

    /// Whether a group that has been asked about waits for this case.
    [[nodiscard]] bool waits_for(std::size_t index) const {
        return index < awaited_.size() && awaited_[index];
    }

private:
    std::optional<Grade> grade(const Group& group);
    std::optional<Grade> of_member(const Group& group, const Member& member);

    const std::vector<Group>& groups_;
    JudgementOf judgement_of_;
    AskGrader ask_grader_;
    std::map<std::size_t, std::optional<Grade>> grades_;
    std::vector<bool> awaited_;
};

/// For the judgements of the first cases, or of them all.
inline JudgementOf among(const std::vector<Judgement>& known) {
    return [&known](std::size_t index) { return index < known.size() ? &known[index] : nullptr; };
}

}  // namespace host
