// Which files make up a program, and in which language.
#pragma once

#include "model/program.hpp"
#include "toolchain/languages.hpp"

namespace host {

struct SourceSet {
    const Language* language;
    fs::path folder;  ///< the program's own, or the one that its single file is in
    fs::path main;
    std::vector<fs::path> sources;  ///< of that language, `main` first
    bool owns_folder;
};

/// Throws Failure if there is no source, or nothing to tell which one is the main one.
SourceSet find_sources(const Source& source);

/// The regular files in a folder and below it, in order, but for hidden ones.
std::vector<fs::path> files_under(const fs::path& folder);

/// The sources under a folder at which a program could start. It is one program if there is one.
std::vector<fs::path> entry_points(const fs::path& folder);

/// What a compiler could take from beside a single file: those of its language that the file names,
/// and those that they name.
std::vector<fs::path> named_neighbours(const SourceSet& set);

/// Without a byte-order mark or CRLF. Throws Failure for UTF-16, which no compiler reads.
std::string read_source(const fs::path& file);

}  // namespace host
