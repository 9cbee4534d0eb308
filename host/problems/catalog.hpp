// Finds plugins by their file names. It opens none of them.
#pragma once

#include <string>
#include <vector>

#include "model/program.hpp"

namespace host {

struct CatalogEntry {
    PluginFile file;
    std::vector<fs::path> shadowed;  ///< files of the same name, later in the search order
};

class Catalog {
public:
    explicit Catalog(const std::vector<std::string>& named_folders);

    /// A `problem` with a '/' in it is a path, and any other is an id.
    [[nodiscard]] PluginFile find(const std::string& problem) const;

    /// In order of id.
    [[nodiscard]] std::vector<CatalogEntry> entries() const;
    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] const std::vector<fs::path>& folders() const { return folders_; }

private:
    std::vector<fs::path> folders_;
};

}  // namespace host
