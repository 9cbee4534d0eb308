// What a source is given of the user's machine: the system's files, its toolchain, and a few
// variables. A judge would give it no more, and the rest may hold answers or secrets.
#pragma once

#include "model/program.hpp"

namespace host {

/// The folders of the installation that a compiler or an interpreter belongs to.
Words installation_of(const fs::path& program);

/// For CommandLine::toolchain: the installation of its first word, the folders of
/// LD_LIBRARY_PATH and its like, and the files that its other words name.
Words toolchain_of(const CommandLine& command);

/// The same for an executable: the interpreter of its #! line, or the libraries beside it.
Words toolchain_of_executable(const fs::path& file);

/// Of the paths that any judged program may read, the parts that belong to the system or the
/// toolchain.
Words readable_when_sealed(const Words& readable, const Words& toolchain);

/// PATH without the folders whose programs are not `readable`, and so could not be run.
std::string runnable_path(const Words& readable);

/// In a new process: leaves only the variables that toolchains need, and sets those of a judge, or
/// of --debug.
void seal_environment(bool is_debug);

/// In a new process. In another locale, Java would print 1.5 as 1,5.
void use_neutral_locale();

}  // namespace host
