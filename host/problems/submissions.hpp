// The contest programs that a plugin's project keeps in submissions/, as a Kattis package does.
#pragma once

#include "problems/package_reader.hpp"

namespace host {

/// Adds them after the plugin's own solvers, with their results declared on the cases that
/// `use_plan` gives, whether or not it has been called. Does nothing for any other problem.
void add_submissions(Problem& problem, PackageReader& reader);

/// Makes a package of a plugin's samples, if its submissions are to be judged on no plan. If the
/// samples are only `a_part` of its cases, no submission has to fail on them.
void grade_submissions_on_samples(Problem& problem, bool a_part);

}  // namespace host
