#pragma once

#include "exporting/cpp_text.hpp"

namespace host {

/// The same code, with short macros for the names that it repeats most.
CppLines abbreviated(CppLines lines);

}  // namespace host
