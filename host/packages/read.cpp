#include "packages/read.hpp"

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "packages/cms/cms.hpp"
#include "packages/formats.hpp"
#include "packages/kattis/kattis.hpp"
#include "packages/polygon/polygon.hpp"

namespace host::packages {

Problem read_package(const fs::path& folder) {
    if (!is_folder(folder)) throw Error("{} is not a folder", folder.native());
    Problem problem;
    problem.path = fs::canonical(folder);
    problem.id = problem.path.filename();
    problem.limits.source = "the package";
    problem.limits.of_helpers = {60, 2048 * mebibyte};

    const auto kind = package_format_of(problem.path);
    if (!kind) throw Error("{} has no {}", folder.native(), usual_package_markers);
    switch (*kind) {
        case PackageFormat::kattis:
            read_kattis(problem);
            break;
        case PackageFormat::polygon:
            read_polygon(problem);
            break;
        case PackageFormat::cms:
            read_cms(problem);
    }
    if (auto& rule = problem.limits.time_rule) {
        std::ranges::copy_if(
            problem.solutions, std::back_inserter(rule->solutions),
            [](const Solution& own) { return own.claims.sets_time_limit.has_value(); });
    }
    if (problem.about.title.empty()) problem.about.title = problem.id;
    return problem;
}

}  // namespace host::packages
