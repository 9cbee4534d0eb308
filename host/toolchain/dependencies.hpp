// The files that a build depends on.
#pragma once

#include <string_view>

#include "toolchain/source_set.hpp"

namespace host {

/// The absolute paths that rules for make name as prerequisites.
Words parse_make_rules(std::string_view rules);

/// Where each quoted include of these files, and of those, is looked for first. A compiler lists
/// only what it found, but a file that appears at one of these places changes the build too.
Words places_of_includes(const std::vector<fs::path>& files);

/// The compiler, any file that its command names, and what the language says to watch.
Words toolchain_files(const Language& language, const Words& command);

/// Where a file would hide one of those that a compiler read, or answer a `__has_include` in one of
/// them, if it appeared in a folder that the command or the environment adds to the search.
Words places_in_searched_folders(const Words& files_read, const Words& command);

/// Those that the line or the environment adds to the search for headers, in order.
Words added_folders(const Words& line);

/// The settings that compilers obey, as NAME=VALUE. Their paths are made absolute, since a compiler
/// works in another folder.
Words toolchain_environment(bool is_debug = false);

}  // namespace host
