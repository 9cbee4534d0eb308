// A plugin's translation units and its own headers, as one unit that means the same.
#pragma once

#include "export/cpp_text.hpp"
#include "toolchain/plugin_source.hpp"

namespace host {

struct JoinedUnits {
    CppLines lines{};     ///< without the SDK's #include lines
    Paths sdk_headers{};  ///< what those name
    Paths files{};        ///< the user's, that went into it
};

/// A header's code appears once. A unit's macros end with it, and its private names are changed
/// where another file has them too.
JoinedUnits join_units(const PluginSource& source);

}  // namespace host
