// Finds plugins by their file names, and builds those that are named by their source. It loads
// none.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files/scratch_folder.hpp"
#include "toolchain/plugin_builder.hpp"

namespace host {

struct CatalogEntry {
    PluginFile file;
    std::vector<fs::path> shadowed;  ///< files of the same name, later in the search order
};

/// The plugin whose source file or project folder a PROBLEM names. A package is never one.
std::optional<PluginSource> named_plugin_source(const std::string& problem);

class Catalog {
public:
    explicit Catalog(const std::vector<std::string>& named_folders, PluginBuild build = {});

    /// A `problem` with a '/' in it is a path, as is a source's name, and any other is an id. What
    /// is built from source lasts as long as the catalog.
    [[nodiscard]] PluginFile find(const std::string& problem) const;

    /// In order of id.
    [[nodiscard]] std::vector<CatalogEntry> entries() const;
    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] const std::vector<fs::path>& folders() const { return folders_; }

private:
    [[nodiscard]] PluginFile build(const PluginSource& source, const std::string& typed) const;

    std::vector<fs::path> folders_;
    PluginBuild build_;
    mutable std::optional<ScratchFolder> libraries_;
    mutable std::map<fs::path, PluginFile> built_;  ///< by the source that declares each
};

}  // namespace host
