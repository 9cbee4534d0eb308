// From a PROBLEM, as it was typed, to where its problems are. Nothing is built or loaded.
#pragma once

#include "problems/cases/own_cases.hpp"
#include "problems/catalog.hpp"
#include "problems/packages.hpp"

namespace host {

struct Place {
    enum class Kind : std::uint8_t {
        library,
        plugin_source,
        package,
        cases,     ///< a folder of them
        solution,  ///< a contest program's source, which stands for its own cases
    };

    Kind kind;
    std::string name;       ///< what a user would type for it: a path, or an id
    fs::path path;          ///< absolute; for a plugin's source, the file that declares it
    fs::path collection{};  ///< the folder that the user named, if that stands for several

    [[nodiscard]] bool is_plugin() const { return kind <= Kind::plugin_source; }
    [[nodiscard]] bool is_installed() const { return kind == Kind::library && !is_a_path(name); }

    /// What to call it until it is loaded: the name of its file or folder, with no extension.
    [[nodiscard]] std::string short_name() const;
};

/// Whether it is the path of a zip file, or of a folder that is not one plugin's project.
bool names_packages(const std::string& problem);

/// Whether it is the path of a contest program's source.
bool names_a_solution(const std::string& problem);

/// Each once. A collection gives all of its problems. Throws for a name that is no problem.
std::vector<Place> find_places(const Words& names, const Catalog& catalog, PackageReader& reader);

/// The folder itself if it is a problem, and otherwise those in it and below it.
std::vector<Place> places_in(const fs::path& folder);

/// Whether the folder is a problem, or has one directly in it.
std::vector<Place> places_directly_in(const fs::path& folder);

std::vector<Place> installed_places(const Catalog& catalog);

/// What cases for the other plugins of this one's folder would be named after.
Words names_of_neighbours(const Place& plugin);

/// The folders that are a PROBLEM's own, and may hold its settings: its cases' comes first.
Paths own_folders(const std::string& problem);

}  // namespace host
