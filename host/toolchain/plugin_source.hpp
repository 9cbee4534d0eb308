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

/// The plugin that a folder holds, or that a file is a part of. Nothing for any other path, such as
/// that of a contest program. Throws for a folder that holds several, and for a part of a plugin
/// that nothing declares.
std::optional<PluginSource> find_plugin_source(const fs::path& path);

}  // namespace host
