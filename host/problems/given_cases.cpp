#include "problems/given_cases.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/system/log.hpp"
#include "model/problem_files.hpp"
#include "problems/cases/folder.hpp"
#include "problems/package_search.hpp"

namespace host {
namespace {

/// Absolute. A link to a file is not followed, since a package's cases may be such links.
fs::path located(const fs::path& path) {
    std::error_code unknown;
    if (fs::is_directory(path, unknown)) return fs::canonical(path);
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

bool says_how_to_judge(const JudgingOptions& options) {
    return options.checker || options.interactor || options.exact || options.tolerance;
}

std::optional<Problem> read_enclosing_package(const Words& paths, const JudgingOptions& options,
                                              PackageReader& reader) {
    std::set<std::optional<fs::path>> folders;
    for (const auto& path : paths) folders.insert(enclosing_package(located(path)));
    const auto& folder = *folders.rbegin();
    if (!folder || (folders.size() > 1 && says_how_to_judge(options))) return std::nullopt;
    if (folders.size() > 1) {
        throw Error(
            "some of the cases are in the package {}, which has rules of its own; judge "
            "those apart",
            folder->native());
    }
    try {
        return reader.read(*folder);
    } catch (const Error& error) {
        if (says_how_to_judge(options)) return std::nullopt;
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
    if (std::ranges::count(places, (package.path / "").native()) > 0) return package.cases;
    std::set<std::string> names;
    for_each_case_file(package, [&](const std::string& file, const std::string& name) {
        const auto holds_it = [&](const auto& place) { return (file + '/').starts_with(place); };
        if (std::ranges::any_of(places, holds_it)) names.insert(name);
    });
    std::vector<Case> within;
    std::ranges::copy_if(package.cases, std::back_inserter(within),
                         [&](const Case& each) { return names.contains(each.name); });
    return within;
}

/// A plugin keeps its name, its solvers and any checker of its own.
void put_under_rules_of(const Problem& package, Problem& problem) {
    if (problem.is_package()) return;
    Problem own = std::exchange(problem, package);
    if (own.id.empty()) return;
    problem.id = own.id;
    problem.solutions = std::move(own.solutions);
    problem.generators = std::move(own.generators);
    problem.io = own.io;
    if (own.has_checker_program() || own.tolerance()) problem.checker = std::move(own.checker);
    if (!own.limits.cpu_s) return;
    problem.limits = own.limits;
    problem.limits_source = own.limits_source;
}

}  // namespace

void replace_cases(Problem& problem, std::vector<Case> cases) {
    if (problem.is_package()) {
        for_each_case_file(problem, [&](const std::string& file, const std::string&) {
            problem.secret_files.push_back(file);
        });
        problem.trial_cases = std::move(problem.cases);
        problem.groups.clear();
        problem.grader.reset();
        for (Solution& solution : problem.solutions) solution.expectations.clear();
        for (Case& each : cases) each.groups.clear();
    }
    problem.cases = std::move(cases);
}

std::size_t use_given_cases(std::vector<Problem>& problems, const BatchOptions& options,
                            PackageReader& reader) {
    const Words paths = with_zips_unpacked(options.cases, reader);
    const auto package = read_enclosing_package(paths, options.judging, reader);
    const auto its_own = package ? cases_within(*package, paths) : std::vector<Case>();
    if (package) log::info("the cases are judged by the rules of the package {}", package->id);
    CaseSet found;
    if (its_own.empty()) found = find_cases(paths);
    if (!package && !says_how_to_judge(options.judging)) refuse_cases_of_packages(found.cases);
    for (Problem& problem : problems) {
        if (package && problem.is_package() && problem.path != package->path) {
            throw Error("the cases are in the package {}, not {}", package->id, problem.id);
        }
        if (package) put_under_rules_of(*package, problem);
        reader.hide_archives_from(problem);
        std::ranges::copy(found.nearby_files, std::back_inserter(problem.secret_files));
        if (its_own.empty()) {
            replace_cases(problem,
                          &problem == &problems.back() ? std::move(found.cases) : found.cases);
        } else if (its_own.size() < problem.cases.size()) {
            replace_cases(problem, its_own);
        }
    }
    return found.other_files;
}

}  // namespace host
