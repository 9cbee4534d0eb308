// The forms of results that are meant to be read whole.
#pragma once

#include "report/tables/analysis.hpp"
#include "report/tables/table.hpp"

namespace host {

/// With no title.
std::string to_markdown(const Table& table);

std::string to_markdown(const Results& results, const Analysis& analysis);

/// One self-contained page, light and dark, with no script.
std::string to_html(const Results& results, const Analysis& analysis);

std::string to_feedback(const StudentsMarks& marks);

}  // namespace host
