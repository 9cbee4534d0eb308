// A scratch folder in which shell scripts run the real binary.
#pragma once

#include <string>
#include <vector>

#include "base/files/scratch_folder.hpp"

struct Ran {
    int code = 0;  ///< as a shell reports it: 128 plus the number of a fatal signal
    std::string out;
    std::string err;
};

/// Scripts have `tasks` and the fixture programs on their PATH, an empty HOME, and $SOURCE, $BUILD
/// and $FIXTURES. They also have `plugin FIXTURE [NAME...]`, which installs a fixture plugin under
/// each name, `eventually COMMAND...` and `await FILE`.
///
/// `as_user PROGRAM...` runs a program without root's rights. Under root, that is as user 65534,
/// who is given the sandbox's files and a copy of the built programs and plugins, but not $SOURCE.
class Sandbox {
public:
    Sandbox();

    Ran run(const std::string& script) const;

    [[nodiscard]] host::fs::path path(const std::string& name = "") const;
    void write(const std::string& name, std::string_view text) const;
    [[nodiscard]] std::string read(const std::string& name) const;

    /// The processes and scratch files that scripts have left, after a moment for any to end.
    [[nodiscard]] std::vector<std::string> leftovers() const;

private:
    host::ScratchFolder root_;
};
