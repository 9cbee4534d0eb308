#pragma once

#include "model/totals.hpp"

namespace host {

/// The table of solutions for the HTML page. Each mark is a link that opens its case's detail, with
/// no script.
std::string solutions_to_html(const Results& results, const std::vector<Total>& totals);

}  // namespace host
