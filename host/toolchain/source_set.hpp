// Which files make up a program, and in which language.
#pragma once

#include "model/source.hpp"
#include "toolchain/folder_program.hpp"

namespace host {

struct SourceSet {
    const Language* language = nullptr;
    fs::path folder{};  ///< the program's own, or the one that its single file is in
    fs::path main{};
    Paths sources{};  ///< those that the compiler is given, `main` first
    Paths others{};   ///< the rest of its own folder, and whatever it imports
    bool owns_folder = false;

    /// It is built and run from copies, since where it lies it would lack something, or find
    /// something that is not its own.
    bool is_isolated = false;
};

/// Throws Failure for an empty folder, and Error if the language is not known.
SourceSet find_sources(const Source& source);

/// The regular files in a folder and below it, in order, but for hidden ones.
std::vector<fs::path> files_under(const fs::path& folder);

/// Those of them that are in a known language.
Paths sources_under(const fs::path& folder);

/// Without a byte-order mark or CRLF. Throws Failure for UTF-16, which no compiler reads.
std::string read_source(const fs::path& file);

}  // namespace host
