// What `--cases` names, to be used in the place of a problem's own cases.
#pragma once

#include "model/problem.hpp"
#include "problems/cases/own_cases.hpp"
#include "problems/packages.hpp"

namespace host {

struct GivenCases {
    CaseList cases;
    std::optional<Problem> package{};  ///< the one that they lie in, whose rules then apply
    bool is_whole_package = false;     ///< so that its groups apply too
    Words secret_files{};              ///< the archives that they came in, and cases beside them
    std::size_t other_files = 0;       ///< that were not taken as cases
};

/// `has_own_rules` if the user said how to judge them, so that a package's rules may be left aside.
GivenCases find_given_cases(const Words& paths, bool has_own_rules, PackageReader& reader);

/// The same for a folder's or a source's own, which are named from their folder.
GivenCases find_given_cases(const OwnCases& own, bool has_own_rules, PackageReader& reader);

/// If some of the cases are named after `others`, those that are named after one of the problem's
/// `own` names. Otherwise nothing, since all of them are for it.
std::optional<GivenCases> share_of(const GivenCases& given, const Words& own, const Words& others);

/// The problem as it is judged on cases from that package. Bare cases become the package; a plugin
/// keeps its name, its solvers, and any checker and limits of its own.
Problem under_rules_of(const Problem& package, const Problem& problem);

}  // namespace host
