// File names that mean something to a language.
#pragma once

#include "toolchain/languages.hpp"

namespace host {

/// Whether a file with this stem would hide a part of the standard library.
bool is_standard_name(const Language& language, const std::string& stem);

/// What to call the copy of a main source: its own stem, unless that would stop it from working.
std::string safe_stem(const Language& language, const std::string& stem);

}  // namespace host
