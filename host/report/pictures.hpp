// A plugin's pictures, drawn for a terminal or as SVG.
#pragma once

#include "base/system/terminal.hpp"
#include "model/picture.hpp"

namespace host {

/// Side by side as the width allows. Brackets show the roles, so no colour is needed.
std::string to_text(const Explanation& explanation, std::size_t width, const Palette& paint);

std::string to_svg(const Explanation& explanation);

/// What a role means, by the first picture that says; empty if none does.
std::string meaning_of(const Explanation& explanation, int role);

}  // namespace host
