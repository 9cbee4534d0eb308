// From a PROBLEM, as it was typed, to problems.
#pragma once

#include "model/results.hpp"
#include "problems/catalog.hpp"
#include "problems/package_reader.hpp"

namespace host {

struct Loaded {
    std::vector<Problem> problems;
    std::vector<Result> unloadable{};  ///< an ERROR row for each problem that did not load
};

/// Whether it is the path of a zip file, or of a folder that is not a plugin's project.
bool names_packages(const std::string& problem);

/// The named plugins, packages and contests, or every installed plugin. A problem that does not
/// load does not stop the others; if it is the only one, this throws.
Loaded load_problems(const Words& names, const Catalog& catalog, PackageReader& reader);

/// Throws for a contest.
Problem load_one_package(const std::string& name, PackageReader& reader);

/// With any submissions of its project. Says which library it loaded, unless it is built from
/// source, and throws if it cannot.
Problem load_and_announce(const PluginFile& file);

}  // namespace host
