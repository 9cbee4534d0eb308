#pragma once

#include "model/problem.hpp"

namespace host {

/// Gives a plugin that has no generator one that draws what its validator or its solver reads.
/// Throws, saying why, if that cannot be done. It forks, so call it before starting any thread.
Problem with_drawn_generator(Problem problem);

/// What a user should know before trusting such inputs. Empty for any other generator.
std::string caution_on_drawn_inputs(const Problem& problem);

}  // namespace host
