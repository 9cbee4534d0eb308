#pragma once

#include "model/problem.hpp"
#include "plugin/plugin.hpp"

namespace host {

/// What a plugin declares, as plain data that the host process can hold.
Problem describe(const Plugin& plugin);

}  // namespace host
