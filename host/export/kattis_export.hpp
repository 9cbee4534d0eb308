// A plugin as a package in Kattis's format of 2025-09.
#pragma once

#include "export/new_folder.hpp"
#include "export/standalone.hpp"
#include "model/prepared.hpp"
#include "process/workspace.hpp"

namespace host {

struct KattisExport {
    const Problem& problem;
    const Standalone& programs;
    fs::path project;  ///< the folder that may hold submissions/
    bool is_scored = false;

    [[nodiscard]] bool has_output_validator() const {
        return problem.judging.interactor || problem.judging.checker;
    }
};

/// Throws if the plugin lacks something that a package must have.
void require_packable(const KattisExport& package);

/// `prepared` has the cases of the plan.
void write_kattis(const KattisExport& package, const PreparedProblem& prepared,
                  const Workspace& workspace, const NewFolder& folder);

// The steps of those two.

/// Returns the size of the largest answer.
std::size_t write_kattis_data(const KattisExport& package, const PreparedProblem& prepared,
                              const Workspace& workspace, const NewFolder& folder);
void write_kattis_submissions(const KattisExport& package, const NewFolder& folder);

/// Whether the plugin's solver is fit for accepted/.
bool is_accepted_solver(const Solution& solver, const Problem& problem);

double total_points(const Problem& problem);

/// The group's folder under data/, such as secret/1-small.
std::string folder_of_group(const Problem& problem, const PlannedGroup& group);

}  // namespace host
