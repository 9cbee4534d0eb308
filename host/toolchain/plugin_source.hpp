// Which files make up a plugin that is named by its source file or its project folder.
#pragma once

#include <optional>

#include "toolchain/source_folder.hpp"

namespace host {

/// Its paths are absolute.
struct PluginSource {
    const Language* language = nullptr;  ///< c++, c or rust
    fs::path folder{};                   ///< where samples/ and submissions/ would be
    Paths units{};     ///< what the compiler is given; the first declares the plugin
    Paths files{};     ///< those, and the user's headers or modules that they use
    Paths left_out{};  ///< nearby sources that share no header with it

    /// What to add to the message about a build that failed with this complaint.
    [[nodiscard]] std::string advice_on(std::string_view complaint) const;
};

// These are for one thread, and take the files to stay as they are.

/// The source that declares the plugin that a folder holds, or that a file is a part of. Nothing
/// for any other path, such as a contest program or a folder of several plugins. Throws for a part
/// of a plugin that nothing declares.
std::optional<fs::path> find_declaration(const fs::path& path);

/// That plugin's files. The `flags` say where else its headers are.
std::optional<PluginSource> find_plugin_source(const fs::path& path, const Words& flags = {});

/// Those of the folder's own files that each declare a plugin.
const Paths& declarations_in(const fs::path& folder);

/// Where its samples/ and submissions/ would be.
fs::path project_folder(const fs::path& declaration);

}  // namespace host
