// How each of the user's settings changes a part of a problem.
#pragma once

#include "model/problem.hpp"
#include "prepare/settings.hpp"

namespace host {

Io choose_io(const Problem& problem, const Settings& settings);
Judging choose_judging(const Problem& problem, const Settings& settings);
std::vector<Generator> choose_generators(const Problem& problem, const Settings& settings);

std::vector<Validator> choose_validators(const Problem& problem, const Settings& settings);

/// `io` is the chosen one: words of a command that name its files are not the user's paths.
std::vector<Solution> choose_solutions(const Problem& problem, const Settings& settings,
                                       Purpose purpose, const Io& io,
                                       std::vector<Solution> handed_in);
std::optional<Solution> choose_reference(const Problem& problem, const Settings& settings,
                                         const Io& io);

}  // namespace host
