// tasks-package: reads a contest's problem package for tasks, or unpacks an archive.
#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/system/terminal.hpp"
#include "packages/cms/cms.hpp"
#include "packages/formats.hpp"
#include "packages/kattis/kattis.hpp"
#include "packages/polygon/polygon.hpp"
#include "packages/shared/files.hpp"
#include "packages/unpack.hpp"
#include "process/wire.hpp"

namespace host::packages {
namespace {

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

void run(const Words& arguments) {
    if (arguments.size() == 2 && arguments[0] == "read") {
        print(wire::encode(read_package(arguments[1])));
    } else if (arguments.size() == 2 && arguments[0] == "submissions") {
        auto problem = wire::decode<Problem>(read_file("-"));
        problem.path = arguments[1];
        read_project_submissions(problem);
        print(wire::encode(problem));
    } else if (arguments.size() == 3 && arguments[0] == "unpack") {
        unpack(arguments[1], arguments[2]);
    } else {
        throw Error(
            "usage: tasks-package read FOLDER, submissions FOLDER, or unpack ARCHIVE DESTINATION");
    }
}

}  // namespace
}  // namespace host::packages

int main(int count, char** arguments) {
    try {
        host::packages::run({arguments + 1, arguments + count});
        return 0;
    } catch (const std::exception& error) {
        host::print_stderr(host::printable(error.what()) + '\n');
        return static_cast<int>(host::ExitCode::error);
    }
}
