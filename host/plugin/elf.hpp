// What can be learned from a shared library without loading it.
#pragma once

#include <string>
#include <vector>

#include "base/types.hpp"

namespace host {

/// Throws unless the file is an ELF file of its full length. The loader does not check that: it
/// dies of SIGBUS, or reads zeros.
void require_whole_library(const fs::path& path);

/// The dynamic symbols that the library defines. Boost 1.74 cannot list those of a stripped file.
std::vector<std::string> exported_symbols(const fs::path& path);

}  // namespace host
