#include "problems/package_search.hpp"

#include <algorithm>
#include <array>

#include "base/files/file_system.hpp"
#include "base/text/text.hpp"
#include "packages/formats.hpp"

namespace host {
namespace {

/// Other tools use the markers' names too, so this also looks for a place for cases.
bool is_surely_a_package(const fs::path& folder) {
    std::error_code unknown;
    const auto has = [&](const char* name) { return fs::exists(folder / name, unknown); };
    const auto kind = package_format_of(folder);
    return kind == PackageFormat::kattis ? has("data")
           : kind == PackageFormat::cms  ? has("input") || has("gen")
                                         : kind.has_value();
}

std::vector<fs::path> in_natural_order(std::vector<fs::path> paths) {
    std::ranges::sort(paths, natural_less);
    return paths;
}

void add_packages(const fs::path& folder, int levels, std::vector<fs::path>& found) {
    if (is_package_folder(folder)) return found.push_back(folder);
    if (levels == 0) return;
    for (const auto& entry : in_natural_order(visible_entries(folder))) {
        std::error_code unknown;
        if (fs::is_directory(entry, unknown)) add_packages(entry, levels - 1, found);
    }
}

}  // namespace

bool is_package_folder(const fs::path& folder) { return package_format_of(folder).has_value(); }

bool is_zip(const fs::path& path) {
    const std::string ending = to_lower(path.extension().native());
    std::error_code unknown;
    return (ending == ".zip" || ending == ".kpp") && fs::is_regular_file(path, unknown);
}

std::vector<fs::path> packages_under(const fs::path& folder) {
    constexpr int most_levels = 3;  // as in contest/day1/problems/NAME
    std::vector<fs::path> found;
    add_packages(folder, most_levels, found);
    if (!found.empty()) return found;
    std::ranges::copy_if(visible_entries(folder), std::back_inserter(found), is_zip);
    return in_natural_order(std::move(found));
}

std::optional<fs::path> enclosing_package(fs::path path) {
    for (; path.has_relative_path(); path = path.parent_path()) {
        if (is_surely_a_package(path)) return path;
    }
    return std::nullopt;
}

}  // namespace host
