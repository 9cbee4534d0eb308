// Whether the sources in a folder are one program, and where it starts.
#pragma once

#include "toolchain/languages.hpp"

namespace host {

using Paths = std::vector<fs::path>;

bool is_called_main(const fs::path& file);

/// Whether the path is the folder, or lies somewhere below it.
bool is_within(const fs::path& path, const fs::path& folder);

/// The likeliest start of a program. There must be a source.
fs::path choose_main(const Paths& sources);

/// Whether there is evidence that they all belong together. To take two students for one program
/// would lose a mark unseen, so doubt means no.
bool are_one_program(const Paths& sources);

/// The files that the `known` sources of one program need: themselves, those `candidates` that
/// share a header with them or define what they use, and all that any of these import.
Paths files_needed_by(const Paths& known, Paths candidates);

}  // namespace host
