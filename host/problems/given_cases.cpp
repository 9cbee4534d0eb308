#include "problems/given_cases.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/system/log.hpp"
#include "problems/cases/folder.hpp"
#include "problems/packages.hpp"

namespace host {
namespace {

/// Absolute. A link to a file is not followed, since a package's cases may be such links.
fs::path located(const fs::path& path) {
    std::error_code unknown;
    if (is_folder(path)) return fs::canonical(path);
    return fs::weakly_canonical(fs::absolute(path).parent_path(), unknown) / path.filename();
}

/// A zip file often holds one folder, whose name is no part of its cases' names.
Words with_zips_unpacked(Words paths, PackageReader& reader) {
    for (auto& path : paths) {
        if (!is_zip(path)) continue;
        path = reader.unpack(path);
        const std::vector inside(fs::directory_iterator{path}, fs::directory_iterator());
        if (inside.size() == 1 && inside.front().is_directory()) path = inside.front().path();
    }
    return paths;
}

std::optional<Problem> read_enclosing_package(const Words& paths, bool has_own_rules,
                                              PackageReader& reader) {
    std::set<std::optional<fs::path>> folders;
    for (const auto& path : paths) folders.insert(enclosing_package(located(path)));
    const auto& folder = *folders.rbegin();
    if (!folder || (folders.size() > 1 && has_own_rules)) return std::nullopt;
    if (folders.size() > 1) {
        throw Error(
            "some of the cases are in the package {}, which has rules of its own; judge "
            "those apart",
            folder->native());
    }
    try {
        return reader.read(*folder);
    } catch (const Error& error) {
        if (has_own_rules) return std::nullopt;
        throw Error(
            "the cases are in a package whose rules cannot be followed: {}; to judge them anyway, "
            "give a --checker, an --interactor or --exact",
            error.what());
    }
}

void refuse_cases_of_packages(const std::vector<Case>& cases) {
    std::set<std::string_view> folders;
    for (const Case& each : cases) {
        const auto* const files = std::get_if<CaseFiles>(&each.data);
        if (!files) continue;
        const auto folder = folder_of(files->input.folder());
        if (!folders.insert(folder).second) continue;
        if (const auto package = enclosing_package(folder)) {
            throw Error(
                "the case {} is in the package {}, which has rules of its own; give that "
                "as the PROBLEM",
                each.name, package->native());
        }
    }
}

std::vector<Case> cases_within(const Problem& package, const Words& paths) {
    std::vector<std::string> places;
    for (const auto& path : paths) places.push_back(located(path) / "");
    if (std::ranges::count(places, (package.path / "").native()) > 0) {
        return package.tests.cases;
    }
    std::set<std::string> names;
    for_each_case_file(package.tests.cases, [&](const std::string& file, const std::string& name) {
        const auto holds_it = [&](const auto& place) { return (file + '/').starts_with(place); };
        if (std::ranges::any_of(places, holds_it)) names.insert(name);
    });
    std::vector<Case> within;
    std::ranges::copy_if(package.tests.cases, std::back_inserter(within),
                         [&](const Case& each) { return names.contains(each.name); });
    for (Case& each : within) each.groups.clear();
    return within;
}

}  // namespace

GivenCases find_given_cases(const Words& paths, bool has_own_rules, PackageReader& reader) {
    const Words unpacked = with_zips_unpacked(paths, reader);
    GivenCases given{{}, read_enclosing_package(unpacked, has_own_rules, reader)};
    given.secret_files = reader.archives();
    if (const auto& package = given.package) {
        log::info("the cases are judged by the rules of the package {}", package->id);
        given.cases = cases_within(*package, unpacked);
        given.is_whole_package = given.cases.size() == package->tests.cases.size();
        if (!given.cases.empty()) return given;
    }
    CaseSet found = find_cases(unpacked);
    if (!given.package && !has_own_rules) refuse_cases_of_packages(found.cases);
    given.cases = std::move(found.cases);
    given.secret_files = given.secret_files + found.nearby_files;
    given.other_files = found.other_files;
    return given;
}

GivenCases find_given_cases(const OwnCases& own, bool has_own_rules, PackageReader& reader) {
    GivenCases given = find_given_cases(own.paths, has_own_rules, reader);
    if (own.paths == Words{own.folder} || given.package) return given;
    std::vector<Case> cases;
    for (Case each : given.cases) {
        each.name = fs::path(each.name).lexically_proximate(own.folder.lexically_normal());
        // What `g++ a.cpp` leaves beside a.in is no answer.
        if (auto* const files = std::get_if<CaseFiles>(&each.data)) {
            std::erase_if(files->answers,
                          [](const FilePath& file) { return is_program_file(file.str()); });
        }
        cases.push_back(std::move(each));
    }
    given.cases = std::move(cases);
    return given;
}

std::optional<GivenCases> share_of(const GivenCases& given, const Words& own, const Words& others) {
    if (others.empty() || given.package) return std::nullopt;
    const Words names = own + others;
    std::vector<Case> kept;
    bool are_sorted = false;
    for (const Case& each : given.cases) {
        const auto owner = named_after(each.name, names);
        const bool is_own = owner && std::ranges::count(own, *owner) > 0;
        if (is_own) kept.push_back(each);
        are_sorted = are_sorted || (owner && !is_own);
    }
    if (!are_sorted) return std::nullopt;
    GivenCases share = given;
    share.cases = std::move(kept);
    return share;
}

Problem under_rules_of(const Problem& package, const Problem& problem) {
    if (problem.is_package() && problem.path != package.path) {
        throw Error("the cases are in the package {}, not {}", package.id, problem.id);
    }
    if (!problem.plugin()) return package;
    Problem joined = package;
    joined.id = problem.id;
    joined.solutions = problem.solutions;
    joined.generation.generators = problem.generation.generators;
    joined.solution_rules.io = {};
    if (problem.judging.checker || problem.judging.tolerance()) {
        joined.judging.checker = problem.judging.checker;
        joined.judging.comparison = problem.judging.comparison;
    }
    if (const ProblemLimits& own = problem.limits; own.stated.cpu_s) {
        joined.limits.stated.cpu_s = own.stated.cpu_s;
        joined.limits.stated.memory_bytes = own.stated.memory_bytes;
        joined.limits.source = own.source;
    }
    return joined;
}

}  // namespace host
