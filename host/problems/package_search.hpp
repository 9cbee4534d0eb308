// Finding contests' packages by their marker files. None is opened here.
#pragma once

#include <optional>

#include "base/types.hpp"

namespace host {

bool is_package_folder(const fs::path& folder);

/// A .zip or a .kpp file.
bool is_zip(const fs::path& path);

/// The folder itself if it is a package, else those a few levels below it, in order. If there are
/// none, the zip files in it.
std::vector<fs::path> packages_under(const fs::path& folder);

/// The package that a canonical path is, or lies in.
std::optional<fs::path> enclosing_package(fs::path path);

}  // namespace host
