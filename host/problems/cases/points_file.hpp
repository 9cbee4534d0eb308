// The file after `--points`: lines of a case, by its name, its number or a glob, and its points.
#pragma once

#include "model/problem.hpp"

namespace host {

/// Puts each case in the groups of the lines that match it, and returns those groups. Throws for a
/// line that matches nothing and a case that no line matches, since either would spoil the marks.
std::vector<GroupPoints> apply_points(const std::string& text, const std::string& file_name,
                                      std::vector<Case>& cases);

/// Whether every line is a name and its points, whatever cases they are for.
bool looks_like_points(const std::string& text);

}  // namespace host
