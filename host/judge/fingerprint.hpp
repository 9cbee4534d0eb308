#pragma once

#include "model/program.hpp"

namespace host {

/// Of a built program. It changes with its code and its arguments, but not with where it lies.
std::string fingerprint_of(const Program& program);

}  // namespace host
