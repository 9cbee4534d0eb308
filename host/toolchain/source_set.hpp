// Which files make up a program, and in which language.
#pragma once

#include "base/files/file_kinds.hpp"
#include "model/source.hpp"
#include "toolchain/source_folder.hpp"

namespace host {

struct SourceSet {
    const Language* language = nullptr;
    const Language* dialect = nullptr;  ///< what builds it: one of those of `language`, or itself
    fs::path folder{};  ///< the program's own, or the one that its single file is in
    fs::path main{};    ///< where it starts
    Paths sources{};    ///< those that the compiler is given, `main` first
    Paths others{};     ///< the rest of its own folder, and whatever it imports
    bool owns_folder = false;

    /// The sources of its folder that it does not import. A second build adds them if it fails.
    Paths spare{};

    /// It is built and run from copies, since where it lies it would lack something, or find
    /// something that is not its own.
    bool is_isolated = false;
};

/// Throws Failure for an empty folder, and Error if the language is not known.
SourceSet find_sources(const Source& source);

/// For that second build.
Source with_spare_sources(Source source);

/// Without a byte-order mark or CRLF. Throws Failure for UTF-16, which no compiler reads.
std::string read_source(const fs::path& file);

}  // namespace host
