// Inputs for a plugin that has no generator, from its checked reads alone.
#pragma once

#include "plugin/caller.hpp"
#include "plugin/requests.hpp"

namespace host {

/// Throws, saying why, if its reads do not describe its input.
InputShape survey_reads(const Caller& caller, const Words& samples);

/// An input that the plugin refuses is drawn again. Throws if that goes on too long.
Generated draw_input(const Caller& caller, const InputShape& shape,
                     const request::Generate& request);

/// In the order of their first reads.
std::vector<ReachedBounds> find_reached_bounds(const Caller& caller, const std::string& input);

}  // namespace host
