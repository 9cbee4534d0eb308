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

/// An id has no dot, so it is never taken for a file.
inline bool is_a_path(const std::string& problem) {
    return problem.find_first_of("/.") != std::string::npos;
}

/// The source that declares the plugin whose file or folder a PROBLEM names. A package is no
/// plugin.
std::optional<fs::path> named_declaration(const std::string& problem);

struct NamedPlugin {
    std::string problem;
    BuildOptions options;
};

class Catalog {
public:
    explicit Catalog(const std::vector<std::string>& named_folders);

    /// A `problem` with a '/' in it is a path, as is a source's name, and any other is an id. What
    /// is built from source lasts as long as the catalog. If that fails, this shows what the
    /// compiler said, and throws.
    [[nodiscard]] PluginFile find(const std::string& problem,
                                  const BuildOptions& options = {}) const;

    /// Builds these sources side by side, for `find` to give out later.
    void build_ahead(const std::vector<NamedPlugin>& plugins) const;

    /// In order of id.
    [[nodiscard]] std::vector<CatalogEntry> entries() const;
    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] const std::vector<fs::path>& folders() const { return folders_; }

private:
    std::vector<fs::path> folders_;
    mutable std::optional<ScratchFolder> libraries_;
    mutable std::map<std::string, BuiltPlugin> built_;  ///< by their NamedPlugins, encoded
};

}  // namespace host
