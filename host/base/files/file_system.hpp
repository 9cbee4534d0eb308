// Listing a folder.
#pragma once

#include <system_error>
#include <vector>

#include "base/types.hpp"

namespace host {

/// In order, and without hidden ones or the folder that macOS adds to a zip file. If the listing
/// fails, these are the entries that came before that.
std::vector<fs::path> visible_entries(const fs::path& folder);
std::vector<fs::path> visible_entries(const fs::path& folder, std::error_code& failure);

}  // namespace host
