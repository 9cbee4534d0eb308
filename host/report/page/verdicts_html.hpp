// The tables whose marks open, to show a case.
#pragma once

#include "report/tables/analysis.hpp"

namespace host {

/// A class's marks, or else the solutions side by side.
std::string verdicts_html(const Results& results, const Analysis& analysis);

}  // namespace host
