// What one solution got before, on the same cases and under the same rules.
#pragma once

#include <map>
#include <mutex>

#include "judge/evaluator.hpp"

namespace host {

/// Any number of threads may share one.
class EarlierRuns {
public:
    struct Run {
        Judgement judgement;
        std::string output;  ///< if it is to be checked again
    };
    using ByCase = std::map<std::string, Run>;

    /// `keys` has one for each of the problem's cases, which changes with all that bears on a
    /// verdict. A checker that may read any file has no such key, so it `checks_again`.
    EarlierRuns(const PreparedSolution& solution, std::shared_ptr<const Words> keys, ByCase known,
                bool checks_again)
        : solution_(solution),
          keys_(std::move(keys)),
          known_(std::move(known)),
          checks_again_(checks_again) {}

    [[nodiscard]] bool checks_again() const { return checks_again_; }

    [[nodiscard]] std::optional<Judgement> recall(const Evaluator& evaluator,
                                                  std::size_t case_index) const;

    /// Keeps it, unless a little noise could have changed it.
    void note(std::size_t case_index, const Judgement& judgement, std::string output);

    /// Nothing unless something was noted.
    [[nodiscard]] std::optional<ByCase> news() const;

private:
    const PreparedSolution& solution_;
    std::shared_ptr<const Words> keys_;
    ByCase known_;
    bool checks_again_;
    std::mutex mutex_;
    ByCase noted_;
};

/// A run is that far from a limit, as a share of it, or else it is made again.
inline constexpr double margin_of_noise = 0.2;

}  // namespace host
