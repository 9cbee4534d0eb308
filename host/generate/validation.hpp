// Holding an input to a problem's validators.
#pragma once

#include "model/problem.hpp"
#include "process/executor.hpp"

namespace host {

/// The first validator's objection, as "NAME: MESSAGE"; nothing if they all accept the input.
/// Throws if one cannot say.
std::optional<std::string> find_input_fault(Executor& executor, const Problem& problem,
                                            const Limits& limits, const CaseText& text,
                                            std::string_view name);

}  // namespace host
