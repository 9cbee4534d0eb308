// What a plugin has to get right in what it declares.
#pragma once

#include "plugin/plugin.hpp"

namespace host {

/// Throws for the first fault, in words that follow "cannot load FILE: ".
void check_declaration(const Plugin& plugin);

}  // namespace host
