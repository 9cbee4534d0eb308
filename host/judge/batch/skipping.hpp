// Leaving out the cases that can no longer change a solution's result.
#pragma once

#include <limits>
#include <map>
#include <optional>

#include "model/prepared.hpp"
#include "model/scoring.hpp"
#include "model/verdict.hpp"

namespace host {

/// For one solution. Verdicts may come in any order, and only an earlier case can skip a later one,
/// so that the same cases are skipped however many run at once.
class SkipRule {
public:
    SkipRule() = default;
    SkipRule(const SkipRule&) = delete;
    SkipRule& operator=(const SkipRule&) = delete;
    virtual ~SkipRule() = default;

    virtual void note(std::size_t index, const Judgement& judgement) = 0;
    [[nodiscard]] virtual std::optional<std::string> reason_to_skip(std::size_t index) const = 0;
};

class FailFast final : public SkipRule {
public:
    /// It stops at any failure, or only at one kind.
    explicit FailFast(std::optional<Verdict> only = std::nullopt) : only_(only) {}

    void note(std::size_t index, const Judgement& judgement) override {
        if (only_ ? judgement.verdict == *only_ : !judgement.accepted()) {
            first_failure_ = std::min(first_failure_, index);
        }
    }

    [[nodiscard]] std::optional<std::string> reason_to_skip(std::size_t index) const override {
        return index > first_failure_ ? std::optional("an earlier case failed") : std::nullopt;
    }

private:
    std::optional<Verdict> only_;
    std::size_t first_failure_ = std::numeric_limits<std::size_t>::max();
};

/// Skips a case that can change neither the result, nor whether that is as declared.
class SettledResult final : public SkipRule {
public:
    SettledResult(const PreparedProblem& problem, const PreparedSolution& solution);

    void note(std::size_t index, const Judgement& judgement) override;
    [[nodiscard]] std::optional<std::string> reason_to_skip(std::size_t index) const override;

private:
    void grade_what_is_known();
    [[nodiscard]] bool is_needed(std::size_t index) const;

    const PreparedProblem& problem_;
    const PreparedSolution& solution_;
    std::vector<Judgement> known_;  ///< up to the first case that is still running
    std::map<std::size_t, Judgement> ahead_;
    std::optional<Scorer> scorer_;
    bool has_failed_ = false;
};

}  // namespace host
