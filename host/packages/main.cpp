// tasks-package: reads a contest's problem package for tasks, or packs or unpacks an archive.
#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/system/terminal.hpp"
#include "packages/kattis/kattis.hpp"
#include "packages/pack.hpp"
#include "packages/read.hpp"
#include "packages/unpack.hpp"
#include "process/wire.hpp"

namespace host::packages {
namespace {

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
    } else if (arguments.size() == 3 && arguments[0] == "pack") {
        pack(arguments[1], arguments[2]);
    } else {
        throw Error(
            "usage: tasks-package read FOLDER, submissions FOLDER, pack FOLDER ARCHIVE, or unpack "
            "ARCHIVE DESTINATION");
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
