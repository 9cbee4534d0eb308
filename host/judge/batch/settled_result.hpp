#pragma once

#include <map>

#include "judge/batch/skipping.hpp"
#include "model/scoring.hpp"

namespace host {

/// Skips a case that can change neither the result, nor whether that is as declared.
class SettledResult final : public SkipRule {
public:
    SettledResult(const Problem& problem, const Solution& solution);

    void note(std::size_t index, const Judgement& judgement) override;
    [[nodiscard]] std::optional<std::string> reason_to_skip(std::size_t index) const override;

private:
    void grade_what_is_known();
    [[nodiscard]] bool is_needed(std::size_t index) const;

    const Problem& problem_;
    const Solution& solution_;
    std::vector<Judgement> known_;  ///< up to the first case that is still running
    std::map<std::size_t, Judgement> ahead_;
    std::optional<Grading> grading_;
    bool has_failed_ = false;
};

}  // namespace host
