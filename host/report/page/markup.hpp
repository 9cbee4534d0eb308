// The pieces that every kind of page is made of. Each escapes the text that it is given.
#pragma once

#include "model/results.hpp"
#include "report/tables/table.hpp"

namespace host {

/// `body` is markup.
std::string whole_page(std::string_view title, std::string_view body);

/// `kind` is a class of the style sheet, or empty.
std::string paragraph_html(std::string_view kind, std::string_view text);

/// Without its title.
std::string table_html(const Table& table);

/// Why a case failed, any `quoted` lines, and its input, answer and output.
std::string failure_html(std::string_view detail, const Words& quoted, const Evidence* evidence);

}  // namespace host
