#include "problems/load.hpp"

#include <algorithm>

#include "base/system/log.hpp"
#include "problems/cases/names.hpp"
#include "problems/package_search.hpp"
#include "problems/plugin_problem.hpp"
#include "problems/submissions.hpp"

namespace host {
namespace {

/// A plugin, or a package's folder or zip file.
struct Place {
    PluginFile file;
    bool is_package = false;
    std::string unbuilt{};  ///< as typed, if it is a plugin's source
};

[[noreturn]] void refuse_stray_path(const std::string& name) {
    throw Error(
        "'{}' is not a problem; give each path of cases its own --cases, put solutions after -s, "
        "and quote a --command as "
        "one word",
        name);
}

/// What a glob after `--cases`, or an unquoted command, leaves in the place of a problem.
bool is_stray_path(const Catalog& catalog, const std::string& name) {
    std::error_code unknown;
    if (name.ends_with(".so") || !fs::exists(name, unknown)) return false;
    if (name.find('/') != std::string::npos) return read_case_file_name(name).has_value();
    if (const Language* const language = languages().of_file(name)) return language->plugin.empty();
    return packages_under(name).empty() && !named_plugin_source("./" + name) &&
           std::ranges::count(catalog.ids(), name) == 0;
}

std::vector<fs::path> find_packages(const std::string& name, PackageReader& reader) {
    auto found = packages_under(is_zip(name) ? reader.unpack(name) : fs::path(name));
    if (!found.empty()) return found;
    if (const auto around = enclosing_package(fs::canonical(name))) {
        throw Error("'{}' is not a problem, but a part of the package {}", name, around->native());
    }
    throw Error(
        "'{}' is not a problem: it has no problem.yaml, problem.xml or task.yaml, and no source "
        "that declares a plugin; give each path "
        "of cases its own --cases",
        name);
}

bool is_present_here(const std::string& name) {
    std::error_code unknown;
    return fs::exists(name, unknown);
}

std::vector<Place> find_places(const Words& names, const Catalog& catalog, PackageReader& reader) {
    std::vector<Place> places;
    const auto add = [&](Place place) {
        const auto is_it = [&](const Place& known) { return known.file.path == place.file.path; };
        if (std::ranges::none_of(places, is_it)) places.push_back(std::move(place));
    };
    for (const auto& name : names) {
        if (const auto source = named_plugin_source(name)) {
            add({{source->units.front(), ""}, false, name});
        } else if (names_packages(name)) {
            for (const auto& path : find_packages(name, reader)) {
                add({{fs::canonical(path), ""}, true});
            }
        } else if (is_stray_path(catalog, name)) {
            refuse_stray_path(name);
        } else {
            add({catalog.find(name)});
        }
    }
    if (!names.empty()) return places;
    if (is_package_folder(".") ||
        std::ranges::any_of(Words{"plugin.cpp", "plugin.c", "plugin.rs"}, is_present_here)) {
        log::warning("this takes the installed problems; for the one in this folder, name it as .");
    }
    for (auto& entry : catalog.entries()) places.push_back({std::move(entry.file)});
    if (places.empty()) throw Error("no problems are installed; `tasks paths` shows where they go");
    return places;
}

Problem load(const Place& place, const Catalog& catalog, PackageReader& reader) {
    if (!place.unbuilt.empty()) return load_plugin_problem(catalog.find(place.unbuilt));
    if (!place.is_package) return load_and_announce(place.file);
    const fs::path& path = place.file.path;
    return is_zip(path) ? load_one_package(path, reader) : reader.read(path);
}

/// Results are kept by id, and two days of a contest may each have a problem called "a".
void make_ids_distinct(std::vector<Problem>& problems) {
    std::map<std::string, int> uses;
    for (Problem& problem : problems) {
        const int use = ++uses[problem.id];
        if (use > 1 && problem.is_package()) problem.id += format(" ({})", use);
    }
}

}  // namespace

bool names_packages(const std::string& problem) {
    std::error_code unknown;
    return problem.find_first_of("/.") != std::string::npos &&
           (is_zip(problem) ||
            (fs::is_directory(problem, unknown) && !named_plugin_source(problem)));
}

Loaded load_problems(const Words& names, const Catalog& catalog, PackageReader& reader) {
    Loaded loaded;
    const auto places = find_places(names, catalog, reader);
    for (const Place& place : places) {
        try {
            loaded.problems.push_back(load(place, catalog, reader));
        } catch (const Error& error) {
            if (places.size() == 1) throw;
            const std::string id =
                place.unbuilt.empty() ? place.file.path.stem().native() : place.unbuilt;
            loaded.unloadable.push_back({id, {}, "loading", {Verdict::error, error.what()}});
        }
    }
    make_ids_distinct(loaded.problems);
    return loaded;
}

Problem load_one_package(const std::string& name, PackageReader& reader) {
    const auto found = find_packages(name, reader);
    if (found.size() > 1 || is_zip(found.front())) {
        throw Error("{} holds {}; name one, such as {}", name, count_of(found.size(), "package"),
                    reader.with_archives_named(found.front()));
    }
    return reader.read(found.front());
}

Problem load_and_announce(const PluginFile& file) {
    Problem problem = load_plugin_problem(file);
    if (file.source.empty()) {
        log::info("{} is {}", problem.id, file.path.native());
    } else {
        const Workspace workspace;
        PackageReader reader(workspace);
        add_submissions(problem, reader);
    }
    return problem;
}

}  // namespace host
