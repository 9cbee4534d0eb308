// From a plugin's source to its library, through the compile cache.
#pragma once

#include "model/program.hpp"
#include "toolchain/plugin_source.hpp"

namespace host {

struct PluginBuild {
    bool sanitizes = false;
    /// With debugging information, and in a file that outlasts the run, since perf reads it later.
    bool is_for_tools = false;
};

/// Writes the library to `destination`, unless it is for tools. `typed` is a file or the folder of
/// the source, as the user named it. Shows what the compiler said, and throws, if it fails.
PluginFile build_plugin(const PluginSource& source, const std::string& typed, PluginBuild build,
                        const fs::path& destination);

}  // namespace host
