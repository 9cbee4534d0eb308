#pragma once

#include "export/cpp_text.hpp"

namespace host {

/// The same code, with short macros for the names and phrases that it repeats most.
/// None is left to trouble the `user`'s code, which follows it.
CppLines abbreviated(CppLines lines, const CppLines& user);

}  // namespace host
