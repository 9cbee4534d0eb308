// Finds plugins by their file names. It opens none of them.
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/files.hpp"

namespace host {

struct PluginFile {
    fs::path path;   ///< absolute
    std::string id;  ///< what the plugin must call itself; empty if the user gave its path

    auto fields() { return std::tie(path, id); }
};

struct CatalogEntry {
    PluginFile file;
    std::vector<fs::path> shadowed;  ///< files of the same name, later in the search order
};

bool is_valid_id(std::string_view id);
inline constexpr std::string_view id_rule = "an id is lower-case letters, digits, '-' and '_'";

class Catalog {
public:
    explicit Catalog(const std::vector<std::string>& named_folders);

    /// A `problem` with a '/' in it is a path, and any other is an id.
    [[nodiscard]] PluginFile find(const std::string& problem) const;

    /// In order of id.
    [[nodiscard]] std::vector<CatalogEntry> entries() const;
    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] const std::vector<fs::path>& folders() const { return folders_; }
    [[nodiscard]] const std::vector<std::string>& named_folders() const { return named_folders_; }

private:
    std::vector<std::string> named_folders_;
    std::vector<fs::path> folders_;
};

}  // namespace host
