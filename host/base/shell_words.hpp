// Command lines as a shell reads them.
#pragma once

#include <string_view>

#include "base/types.hpp"

namespace host {

/// Never empty. Throws for a command that only a shell could run.
Words split_words(const std::string& command);

/// A word that a shell would read back unchanged.
std::string shell_quote(std::string_view word);

}  // namespace host
