// Which generators `gen`, `stress` and `bench` use.
#pragma once

#include "model/problem.hpp"

namespace host {

/// Leaves the problem only the generators that `--generator` names, if it names any: each is one of
/// its own, or else a command. `size` is the largest that such a command is asked for.
void choose_generators(Problem& problem, const Words& names, std::optional<std::uint64_t> size);

}  // namespace host
