// The fixture of the tests that judge small programs on one case.
#pragma once

#include "support/shell.hpp"

/// The folder `c` has one case: 21, whose answer is 42. The plugin `misfit` is installed.
struct OneCase : Shell {
    OneCase() { output("plugin misfit; mkdir c; echo 21 > c/1.in; echo 42 > c/1.out"); }

    void script(const std::string& name, const std::string& body) const {
        write(name, "#!/bin/sh\n" + body + '\n');
        output("chmod +x " + name);
    }

    /// Of `tasks test` on that case, with its exit code checked against it.
    void has_verdict(const std::string& verdict, const std::string& options,
                     Fragments fragments = {}, const std::string& before = "") const {
        fragments.push_back(verdict + " 1.in");
        const int code = verdict == "AC" ? 0 : verdict == "ERROR" ? 2 : 1;
        expect(code, format("{} tasks test --cases c {}", before, options), fragments);
    }
};

/// For a test that mounts a file system of its own, in a namespace of its own.
inline Skip needs_mounts() {
    static const bool fails = std::system("unshare -rm mount -t tmpfs none /tmp 2> /dev/null") != 0;
    return skip_if(fails, "this user cannot have a mount namespace");
}
