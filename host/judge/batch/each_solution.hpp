// Judging all of a problem's solutions, for a command that needs their results and not a report.
#pragma once

#include "model/prepared.hpp"
#include "model/results.hpp"
#include "process/workspace.hpp"

namespace host {

struct JudgedSolution {
    const PreparedSolution* solution;
    SolutionResult result{};
    Verdict first_failure = Verdict::accepted;
    std::string complaint{};   ///< about that failure, with its case
    bool skips_cases = false;  ///< since they are too large for it
    double slowest_s = 0;

    /// A plugin's solver has to pass every case that it handles.
    [[nodiscard]] bool is_as_declared() const {
        return solution->claims.is_in_package
                   ? result.as_expected != false && result.verdict != Verdict::error
                   : first_failure == Verdict::accepted;
    }
    [[nodiscard]] bool should_be_in_time() const {
        const Claims& claims = solution->claims;
        return claims.is_in_package ? claims.is_right : !claims.is_reference && !skips_cases;
    }
    [[nodiscard]] std::string describe_surprise() const;
};

/// The problem must have groups. Cases that can change nothing are left out.
std::vector<JudgedSolution> judge_each_solution(const PreparedProblem& problem,
                                                const Workspace& workspace);

/// Twice the time of the slowest right solution, rounded up to half a second, and at least 1 s.
double suggest_time_limit(const std::vector<JudgedSolution>& judged);

}  // namespace host
