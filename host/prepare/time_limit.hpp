// The time limit of a package that states none.
#pragma once

#include "model/prepared.hpp"
#include "prepare/settings.hpp"
#include "process/workspace.hpp"

namespace host {

/// Far beyond any contest's limit. The solutions that show the limit run under this one.
inline constexpr double longest_timing_run_s = 60;

struct InferredLimit {
    double cpu_s = 0;
    /// By solution and case. Empty if the limit came from the cache.
    std::map<std::string, std::map<std::size_t, Judgement>> judgements{};
};

/// Runs the solutions of `timed`, which has the package's own cases, unless it `may_recall` what
/// the same programs took on the same cases before. Throws if none of them runs to its end.
InferredLimit infer_time_limit(const PreparedProblem& timed, const TimeLimitRule& rule,
                               bool may_recall, const Workspace& workspace,
                               const Settings& settings);

}  // namespace host
