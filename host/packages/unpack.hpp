#pragma once

#include "base/types.hpp"

namespace host::packages {

/// Unpacks a zip archive into an empty folder, and writes nothing outside it. If it throws,
/// the folder may hold a part of the archive.
void unpack(const fs::path& file, const fs::path& destination);

}  // namespace host::packages
