// From a PROBLEM, as it was typed, to problems.
#pragma once

#include "model/results.hpp"
#include "problems/catalog.hpp"
#include "problems/packages.hpp"

namespace host {

struct Loaded {
    std::vector<Problem> problems;
    std::vector<Result> unloadable{};  ///< an ERROR row for each problem that did not load
};

/// Whether it is the path of a zip file, or of a folder that is not a plugin's project.
bool names_packages(const std::string& problem);

enum class Submissions : std::uint8_t { left_out, read };

/// The named plugins, packages and contests, or every installed plugin. A problem that does not
/// load does not stop the others; if it is the only one, this throws.
Loaded load_problems(const Words& names, const Catalog& catalog, PackageReader& reader,
                     Submissions submissions = Submissions::read);

/// Several libraries may have one id, so this says which it is. The reader is for any submissions.
Problem load_and_announce(const PluginFile& file, PackageReader* reader = nullptr);

/// A package, or a plugin with any submissions. Throws for a contest.
Problem load_problem(const std::string& name, const Catalog& catalog, PackageReader& reader);

}  // namespace host
