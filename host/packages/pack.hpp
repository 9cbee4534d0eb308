#pragma once

#include "base/types.hpp"

namespace host::packages {

/// Writes a folder's files as a zip archive, with copies in place of links.
void pack(const fs::path& folder, const fs::path& file);

}  // namespace host::packages
