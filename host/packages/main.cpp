// tasks-package: reads a contest's problem package for tasks, or unpacks an archive.
#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/system/terminal.hpp"
#include "packages/cms/cms.hpp"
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
    problem.limits_source = "the package";
    problem.helper_limits = {60, 2048 * mebibyte};

    const auto has = [&](const char* name) { return is_file(problem.path / name); };
    if (has("problem.yaml") || has("domjudge-problem.ini")) {
        read_kattis(problem);
    } else if (has("problem.xml")) {
        read_polygon(problem);
    } else if (has("task.yaml") || has("task.yaml.orig") || has("task.toml")) {
        read_cms(problem);
    } else {
        throw Error("{} has no problem.yaml, problem.xml or task.yaml", folder.native());
    }
    if (problem.title.empty()) problem.title = problem.id;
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
