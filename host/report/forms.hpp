// The file forms of results, other than JSON.
#pragma once

#include <string>

#include "report/analysis.hpp"

namespace host {

std::string to_csv(const Results& results, const Analysis& analysis);
std::string to_junit(const Results& results);
std::string to_markdown(const Results& results, const Analysis& analysis);

/// One self-contained page, light and dark, with no script.
std::string to_html(const Results& results, const Analysis& analysis);

}  // namespace host
