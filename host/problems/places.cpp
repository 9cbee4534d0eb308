#include "problems/places.hpp"

#include <algorithm>

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "packages/formats.hpp"
#include "plugin/plugin.hpp"
#include "problems/cases/names.hpp"

namespace host {
namespace {

using Places = std::vector<Place>;

/// Short, but never to be taken for an id.
std::string name_for(const fs::path& path) {
    const std::string name = path.lexically_normal();
    return is_a_path(name) ? name : "./" + name;
}

Place place_of(Place::Kind kind, const fs::path& path) {
    return {kind, name_for(path), fs::canonical(path)};
}

std::optional<Place> plugin_place(const std::string& name) {
    const auto declaration = named_declaration(name);
    if (!declaration) return std::nullopt;
    return Place{Place::Kind::plugin_source, name, *declaration};
}

/// Another checkout, such as a git work tree that is kept for --against, is not a part of it.
Places plugin_sources_under(const fs::path& folder, int levels) {
    Places found;
    const fs::path real = fs::canonical(folder);
    for (const auto& file : declarations_in(real)) {
        found.push_back({Place::Kind::plugin_source, name_for(folder / file.filename()), file});
    }
    for (const auto& below : visible_entries(folder)) {
        if (!is_folder(below) || is_package_folder(below)) continue;
        Places inside;
        std::error_code unknown;
        if (auto project = plugin_place(name_for(below))) {
            inside = {*project};
        } else if (levels > 1 && !fs::exists(below / ".git", unknown)) {
            inside = plugin_sources_under(below, levels - 1);
        }
        if (inside.empty() || is_left_by_a_tool(below)) continue;
        found.insert(found.end(), inside.begin(), inside.end());
    }
    return found;
}

bool is_plugin_library(const fs::path& file) {
    return file.extension() == ".so" && is_file(file) && mentions(read_file(file), entry_symbol);
}

/// A subfolder whose cases are for none of the `others`.
bool is_problem_of_cases(const fs::path& folder, const Places& others) {
    const std::string name = folder.filename();
    if (!is_folder(folder) ||
        (!others.empty() && (role_of_folder(name) || is_any_case_of(name, {"samples", "tests"})))) {
        return false;
    }
    const fs::path real = fs::canonical(folder);
    const auto owns_it = [&](const Place& other) {
        return is_within(other.path, real) || fs::path(other.path).replace_extension() == real;
    };
    return std::ranges::none_of(others, owns_it) && !cases_of_folder(folder).empty();
}

Places problems_in(const fs::path& folder, int levels) {
    if (is_package_folder(folder)) return {place_of(Place::Kind::package, folder)};
    if (auto project = plugin_place(name_for(folder))) return {*project};
    Places found = plugin_sources_under(folder, levels);
    const Paths entries = visible_entries(folder);
    const auto add_each = [&](Place::Kind kind, const Paths& paths, const auto& is_wanted) {
        for (const auto& path : paths) {
            if (is_wanted(path)) found.push_back(place_of(kind, path));
        }
    };
    if (found.empty()) add_each(Place::Kind::library, entries, is_plugin_library);
    add_each(Place::Kind::package, levels > 1 ? packages_under(folder) : entries,
             is_package_folder);
    if (found.empty() && !cases_of_folder(folder).empty()) {
        return {place_of(Place::Kind::cases, folder)};
    }
    if (found.empty() && levels > 1) add_each(Place::Kind::package, entries, is_zip);
    const Places others = found;
    add_each(Place::Kind::cases, entries,
             [&](const fs::path& entry) { return is_problem_of_cases(entry, others); });
    for (Place& each : found) each.collection = folder;
    std::ranges::sort(found, natural_less, &Place::path);
    return found;
}

[[noreturn]] void refuse_stray_path(const std::string& name) {
    throw Error(
        "'{}' is not a problem; give each path of cases its own --cases, put solutions after -s, "
        "and quote a --command as one word",
        name);
}

/// What a glob after `--cases`, or an unquoted command, leaves in the place of a problem.
bool is_stray_path(const Catalog& catalog, const std::string& name) {
    std::error_code unknown;
    if (name.ends_with(".so") || !fs::exists(name, unknown)) return false;
    if (name.find('/') != std::string::npos) return read_case_file_name(name).has_value();
    return !is_folder(name) && std::ranges::count(catalog.ids(), name) == 0;
}

Places places_in_folder_or_zip(const std::string& name, PackageReader& reader) {
    const fs::path folder = is_zip(name) ? reader.unpack(name) : fs::path(name);
    Places found = places_in(folder);
    // A library runs with the user's rights, so none is taken from an archive unseen.
    if (is_zip(name)) std::erase_if(found, [](const Place& each) { return each.is_plugin(); });
    const auto is_cases = [](const Place& each) { return each.kind == Place::Kind::cases; };
    if (!std::ranges::all_of(found, is_cases)) return found;
    if (const auto around = enclosing_package(fs::canonical(name))) {
        throw Error("'{}' is not a problem, but a part of the package {}", name, around->native());
    }
    if (!found.empty()) return found;
    throw Error(
        "'{}' is not a problem: it has no cases, no {}, and no source that declares a plugin", name,
        usual_package_markers);
}

}  // namespace

std::string Place::short_name() const {
    if (kind == Kind::cases || (kind == Kind::package && !is_zip(path))) return path.filename();
    const bool is_project =
        kind == Kind::plugin_source && (is_folder(name) || path.stem() == "plugin");
    return is_project ? project_folder(path).filename() : path.stem();
}

bool names_packages(const std::string& problem) {
    return is_a_path(problem) &&
           (is_zip(problem) || (is_folder(problem) && !named_declaration(problem)));
}

bool names_a_solution(const std::string& problem) {
    const fs::path path = problem;
    return path.has_extension() && path.extension() != ".so" && is_file(path) &&
           languages().of_file(path) && !named_declaration(problem);
}

std::vector<Place> find_places(const Words& names, const Catalog& catalog, PackageReader& reader) {
    Places places;
    const auto add = [&](Place place) {
        if (std::ranges::count(places, place.path, &Place::path) == 0) {
            places.push_back(std::move(place));
        }
    };
    const bool are_solutions = std::ranges::all_of(names, names_a_solution);
    for (const auto& name : names) {
        if (are_solutions) {
            add({Place::Kind::solution, name, fs::absolute(name)});
        } else if (auto plugin = plugin_place(name)) {
            add(*plugin);
        } else if (names_packages(name)) {
            std::ranges::for_each(places_in_folder_or_zip(name, reader), add);
        } else if (names_a_solution(name) || is_stray_path(catalog, name)) {
            refuse_stray_path(name);
        } else {
            add({Place::Kind::library, name, catalog.find(name).path});
        }
    }
    return places;
}

std::vector<Place> places_in(const fs::path& folder) {
    return problems_in(folder, collection_depth);
}

std::vector<Place> places_directly_in(const fs::path& folder) { return problems_in(folder, 1); }

std::vector<Place> installed_places(const Catalog& catalog) {
    Places places;
    for (const auto& [file, shadowed] : catalog.entries()) {
        places.push_back({Place::Kind::library, file.id, file.path});
    }
    if (places.empty()) throw Error("no problems are installed; `tasks paths` shows where they go");
    return places;
}

Words names_of_neighbours(const Place& plugin) {
    if (plugin.kind != Place::Kind::plugin_source) return {};
    const fs::path folder = plugin.path.parent_path();
    const bool is_project = declarations_in(folder).size() == 1;
    Words names;
    for (const Place& each :
         plugin_sources_under(is_project ? project_folder(plugin.path).parent_path() : folder, 1)) {
        if (each.path != plugin.path) names.push_back(each.short_name());
    }
    return names;
}

Paths own_folders(const std::string& problem) {
    if (!is_a_path(problem)) return {};
    if (const auto declaration = named_declaration(problem)) {
        return {fs::path(*declaration).replace_extension(), declaration->parent_path(),
                project_folder(*declaration)};
    }
    if (is_package_folder(problem)) return {problem};
    if (is_folder(problem)) return {fs::path(problem) / "tests", problem};
    if (!names_a_solution(problem)) return {};
    const OwnCases own = cases_of_solution(problem);
    return {own.empty() ? fs::path(problem).replace_extension() : own.folder};
}

}  // namespace host
