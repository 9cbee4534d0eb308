#pragma once

#include "cli/grammar.hpp"

namespace host::cli {

/// For one command or, given null, for tasks as a whole.
std::string help_text(const Grammar& grammar, const Syntax* command);

/// tasks(1), in roff.
std::string manual_page(const Grammar& grammar);

std::string version_text();

}  // namespace host::cli
