// Where `gen`, `stress` and `bench` get their inputs, and the right answers to those.
#pragma once

#include "model/problem.hpp"

namespace host {

/// Leaves the problem only the generators that `--generator` names, if it names any: each is one of
/// its own, or else a command. `size` is the largest that such a command is asked for.
void choose_generators(Problem& problem, const Words& names, std::optional<std::uint64_t> size);

/// One of the problem's solutions, or else a command.
void choose_reference(Problem& problem, const std::string& name);

/// Throws, and shows what the compiler said, unless they were built.
void require_generators_and_reference(const Problem& problem);

}  // namespace host
