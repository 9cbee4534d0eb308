// A plugin as a package in Kattis's legacy format, which problemtools and DOMjudge both read.
#pragma once

#include "export/draft.hpp"
#include "export/standalone.hpp"
#include "judge/batch/each_solution.hpp"

namespace host {

struct KattisExport {
    const Problem& problem;
    const Standalone& programs;
    fs::path project;  ///< the folder that may hold statement/, attachments/ and samples/
    bool is_scored = false;
    bool is_for_domjudge = false;

    [[nodiscard]] bool has_output_validator() const {
        return problem.judging.interactor || problem.judging.checker;
    }
    [[nodiscard]] bool has_partial_credit() const {
        return is_scored && has_output_validator() && programs.may_give_credit();
    }
};

/// Throws if the plugin lacks something that a package must have, or has what it cannot hold.
void require_packable(const KattisExport& package);

/// `prepared` has the cases of the plan, and `judged` its solutions' results on them.
void write_kattis(const KattisExport& package, const PreparedProblem& prepared,
                  const std::vector<JudgedSolution>& judged, const Workspace& workspace,
                  const Draft& draft);

// The steps of those two.

/// Returns the size of the largest answer.
std::size_t write_kattis_data(const KattisExport& package, const PreparedProblem& prepared,
                              const Workspace& workspace, const Draft& draft);
void write_kattis_submissions(const KattisExport& package,
                              const std::vector<JudgedSolution>& judged, const Workspace& workspace,
                              const Draft& draft);

double total_points(const Problem& problem);

}  // namespace host
