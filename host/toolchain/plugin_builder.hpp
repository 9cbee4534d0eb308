// From plugins' sources to their libraries, through the compile cache.
#pragma once

#include <span>

#include "model/source.hpp"
#include "toolchain/plugin_source.hpp"

namespace host {

struct PluginToBuild {
    PluginSource source;
    std::string typed;  ///< a file or the folder of the source, as the user named it
    BuildOptions options;
    fs::path destination;  ///< for its library, unless that is for tools
};

struct BuiltPlugin {
    std::variant<PluginFile, BuildFailure> outcome;
    std::string warnings{};  ///< the compiler's, under --debug
};

/// Builds them side by side, and a source that they share only once.
std::vector<BuiltPlugin> build_plugins(std::span<const PluginToBuild> plugins);

}  // namespace host
