#include "problems/load.hpp"

#include <algorithm>

#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/system/log.hpp"
#include "packages/formats.hpp"
#include "problems/cases/names.hpp"
#include "problems/packages.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

/// Where a problem is, before anything is read or built.
struct Place {
    enum class Kind : std::uint8_t { library, plugin_source, package };

    Kind kind;
    fs::path path;
    std::string name;  ///< as typed, or else its id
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
        "'{}' is not a problem: it has no {}, and no source that declares a plugin; give each path "
        "of cases its own --cases",
        name, usual_package_markers);
}

std::vector<Place> installed_places(const Catalog& catalog) {
    if (is_package_folder(".") ||
        std::ranges::any_of(Words{"plugin.cpp", "plugin.c", "plugin.rs"}, is_file)) {
        log::warning("this takes the installed problems; for the one in this folder, name it as .");
    }
    std::vector<Place> places;
    for (const auto& [file, shadowed] : catalog.entries()) {
        places.push_back({Place::Kind::library, file.path, file.id});
    }
    if (places.empty()) throw Error("no problems are installed; `tasks paths` shows where they go");
    return places;
}

std::vector<Place> find_places(const Words& names, const Catalog& catalog, PackageReader& reader) {
    std::vector<Place> places;
    const auto add = [&](Place place) {
        if (std::ranges::count(places, place.path, &Place::path) == 0) {
            places.push_back(std::move(place));
        }
    };
    for (const auto& name : names) {
        if (const auto source = named_plugin_source(name)) {
            add({Place::Kind::plugin_source, source->units.front(), name});
        } else if (names_packages(name)) {
            for (const auto& path : find_packages(name, reader)) {
                add({Place::Kind::package, fs::canonical(path), name});
            }
        } else if (is_stray_path(catalog, name)) {
            refuse_stray_path(name);
        } else {
            add({Place::Kind::library, catalog.find(name).path, name});
        }
    }
    return names.empty() ? installed_places(catalog) : places;
}

Problem load_package(const std::string& name, PackageReader& reader) {
    const auto found = find_packages(name, reader);
    if (found.size() > 1 || is_zip(found.front())) {
        throw Error("{} holds {}; name one, such as {}", name, count_of(found.size(), "package"),
                    reader.with_archives_named(found.front()));
    }
    return reader.read(found.front());
}

}  // namespace

bool names_packages(const std::string& problem) {
    return problem.find_first_of("/.") != std::string::npos &&
           (is_zip(problem) || (is_folder(problem) && !named_plugin_source(problem)));
}

Loaded load_problems(const Words& names, const Catalog& catalog, PackageReader& reader,
                     Submissions submissions) {
    Loaded loaded;
    std::map<std::string, int> uses;
    const auto places = find_places(names, catalog, reader);
    for (const auto& [kind, path, name] : places) {
        try {
            Problem& problem = loaded.problems.emplace_back(
                kind == Place::Kind::package
                    ? load_package(path, reader)
                    : load_and_announce(catalog.find(name),
                                        submissions == Submissions::read ? &reader : nullptr));
            // Results are kept by id, and two days of a contest may each have a problem called "a".
            const int use = ++uses[problem.id];
            if (use > 1 && problem.is_package()) problem.id += format(" ({})", use);
        } catch (const Error& error) {
            if (places.size() == 1) throw;
            const std::string id = kind == Place::Kind::plugin_source ? name : path.stem().native();
            loaded.unloadable.push_back({id, {}, "loading", {Verdict::error, error.what()}});
        }
    }
    return loaded;
}

Problem load_and_announce(const PluginFile& file, PackageReader* reader) {
    Problem problem = load_plugin_problem(file, reader);
    if (file.source.empty()) log::info("{} is {}", problem.id, file.path.native());
    return problem;
}

Problem load_problem(const std::string& name, const Catalog& catalog, PackageReader& reader) {
    return names_packages(name) ? load_package(name, reader)
                                : load_and_announce(catalog.find(name), &reader);
}

}  // namespace host
