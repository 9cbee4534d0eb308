#pragma once

#include "base/system/terminal.hpp"
#include "model/problem.hpp"

namespace host {

/// What `info` prints: the statement, the facts and the samples.
std::string to_text(const Problem& problem, const Palette& paint);

}  // namespace host
