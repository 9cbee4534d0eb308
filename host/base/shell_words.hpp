// Command lines as a shell reads them.
#pragma once

#include <string_view>

#include "base/types.hpp"

namespace host {

/// Splits as sh does, with quotes, comments, $NAME, ${NAME}, ${NAME:-TEXT}, ~ and wildcards. Never
/// empty. Throws for anything else that a shell would act on.
Words split_words(const std::string& command);

/// A word that a shell would read back unchanged.
std::string shell_quote(std::string_view word);

}  // namespace host
