// From what a problem's author described and the user chose, to what is judged: it confines and
// builds the programs, makes the cases that are not stored, and infers a time limit that is not
// stated.
#pragma once

#include <span>

#include "model/prepared.hpp"
#include "prepare/outputs.hpp"
#include "prepare/selection.hpp"
#include "process/workspace.hpp"

namespace host {

/// The files of the result lie in the workspace. Throws if one of the `outputs` would replace a
/// file that is used.
PreparedProblem prepare(const Problem& problem, const Settings& settings, Purpose purpose,
                        Workspace& workspace, const Outputs& outputs = Outputs());

/// The same for a batch, whose programs are built side by side, and whose answers are all hidden
/// from every solution. There is nothing to prepare for a problem that is judged with no solution.
std::vector<PreparedProblem> prepare(std::span<const Selection> selections, Workspace& workspace,
                                     const Outputs& outputs);

/// Throws, and shows what the compiler said, unless the generators and their reference were built.
void require_built_generators(const PreparedProblem& problem);

void log_tools(const std::map<std::string, std::string>& tools);

/// A plugin's solver alone, with only the user's limits. It needs no build, and no description.
PreparedSolution prepare_solver(const PluginFunction& solver, const Limits& chosen);

}  // namespace host
