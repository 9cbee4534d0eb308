// A plugin's own code, cut down to one solver.
#pragma once

#include "export/cpp_text.hpp"

namespace host {

struct ChosenSolver {
    std::size_t index = 0;  ///< among the declared ones
    std::size_t count = 1;  ///< of those
    std::string setup{};    ///< statements that start `main`
    bool is_interactive = false;
};

enum class Unused : std::uint8_t { dropped, kept };

/// With a `main` in place of TASKS_PLUGIN. Unused code is what only the declaration's other parts
/// lead to, by its names. Code that nothing names is always kept, since it may act by itself.
CppLines solver_alone(const CppLines& plugin, const ChosenSolver& solver, Unused unused);

}  // namespace host
