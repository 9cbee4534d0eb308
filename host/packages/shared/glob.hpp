// Patterns in which `*` is any text within one name, and `{a,b}` is a choice.
#pragma once

#include <string_view>

namespace host::packages {

bool matches(std::string_view pattern, std::string_view path);

/// Whether it matches the path, or a folder that the path is in.
bool covers(std::string_view pattern, std::string_view path);

}  // namespace host::packages
