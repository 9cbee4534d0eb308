#pragma once

#include "model/results.hpp"

namespace host {

/// A run that starts now, on this machine.
Run begin_run(std::string command, Shard shard);

}  // namespace host
