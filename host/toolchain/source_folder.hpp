// What a folder of sources holds: which files are work, where programs start, and what each uses.
// docs/languages.md gives these rules to users.
#pragma once

#include <optional>
#include <set>

#include "toolchain/languages.hpp"

namespace host {

/// The regular files in a folder and below it, in order, but for hidden ones.
Paths files_under(const fs::path& folder);

/// Such as venv/, cmake-build-debug/ or tempCodeRunnerFile.cpp.
bool is_left_by_a_tool(const fs::path& path);

/// As `files_under`, without what tools leave behind.
Paths work_under(const fs::path& folder);

/// The `files` that are in a known language, but for the tests of the folder's programs.
Paths sources_among(Paths files, const fs::path& folder);

bool is_called_main(const fs::path& file);

/// False in a language that has no main function.
bool has_main(const fs::path& source);

/// The sources at which a program starts.
Paths starts_among(const Paths& sources);

/// Where the sources of one program start. Throws, naming them, if that could be several files.
fs::path choose_start(const Paths& sources);

/// The x.cpp beside x.hpp, if there is one and it has no main function.
std::optional<fs::path> source_for_header(const fs::path& header, const Language& language);

/// The source itself, all that it imports directly or not, and the sources for those headers.
std::set<fs::path> parts_of(const fs::path& source, const Words& flags = {});

/// Adds each candidate that includes one of the headers among `parts`, with its own parts.
void add_sources_that_share_headers(std::set<fs::path>& parts, Paths candidates,
                                    const Words& flags = {});

}  // namespace host
