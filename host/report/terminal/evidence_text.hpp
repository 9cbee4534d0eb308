// The input, the answer and the output of a failed case, for a terminal.
#pragma once

#include "base/system/terminal.hpp"
#include "model/evidence.hpp"

namespace host {

/// Side by side where they fit. Lines are cut to the width, but never at the difference.
std::string to_text(const Evidence& evidence, std::size_t indent, std::size_t width,
                    const Palette& paint);

/// One excerpt under its title.
std::string to_text(const std::string& title, const Excerpt& excerpt, std::size_t width,
                    const Palette& paint);

}  // namespace host
