// Running a generator that is a program. One in Python runs under draws.py, which does for the
// `random` module what the host does for a plugin's draws.
#pragma once

#include "model/source.hpp"
#include "plugin/requests.hpp"

namespace host {

/// Whether the host decides its draws, so that they can lean and be replayed.
bool has_draws(const Built& generator);

Replied<Generated> run_outside_generator(Executor& executor, CommandLine generator,
                                         const Limits& limits, const request::Generate& request);

}  // namespace host
