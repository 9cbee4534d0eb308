// The user's files that a source asks for, as far as its text shows.
#pragma once

#include "toolchain/languages.hpp"

namespace host {

/// The files that exist, of those that `file` imports or includes. `root` is the main source's
/// folder. In a language that the user added, any mention of a neighbour's name counts. C and
/// C++ also look in the folders that the `flags` name.
std::vector<fs::path> imports_of(const fs::path& file, const Language& language,
                                 const fs::path& root, const Words& flags = {});

}  // namespace host
