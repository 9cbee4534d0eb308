#pragma once

#include "model/case.hpp"

namespace host {

/// Throws if the case is unreadable, has no input, or has answers that differ.
CaseText read_case(const Case& stored, bool raw_input);

}  // namespace host
