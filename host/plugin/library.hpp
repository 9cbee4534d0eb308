#pragma once

#include "process/library.hpp"

namespace host {

/// What an executor's processes use to reach a plugin.
Library load_plugin(const PluginFile& file);

}  // namespace host
