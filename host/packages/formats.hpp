// The formats of packages, and the files by which each is known.
#pragma once

#include <algorithm>
#include <array>

#include "base/files/file_system.hpp"

namespace host {

enum class PackageFormat : std::uint8_t { kattis, polygon, cms };

struct PackageMarker {
    const char* file;
    PackageFormat format;
};

/// The first that a folder has decides.
inline constexpr std::array<PackageMarker, 6> package_markers{{
    {"problem.yaml", PackageFormat::kattis},
    {"problem.xml", PackageFormat::polygon},
    {"task.yaml", PackageFormat::cms},
    {"task.yaml.orig", PackageFormat::cms},
    {"task.toml", PackageFormat::cms},
    {"domjudge-problem.ini", PackageFormat::kattis},
}};

/// For messages.
inline constexpr std::string_view usual_package_markers = "problem.yaml, problem.xml or task.yaml";

/// Nothing for a folder that is not a package.
inline std::optional<PackageFormat> package_format_of(const fs::path& folder) {
    for (const auto& [file, its_format] : package_markers) {
        if (is_file(folder / file)) return its_format;
    }
    return std::nullopt;
}

}  // namespace host
