// What both CSV forms are written with.
#pragma once

#include <string>
#include <string_view>

namespace host {

/// Always quoted, for spreadsheets that split at ';' too. One would run a formula even in quotes,
/// so an apostrophe goes before anything that starts like one.
std::string text_cell(std::string_view raw);

/// Excel reads UTF-8 only after a byte-order mark. Scripts trip on one, so ASCII goes without.
bool needs_byte_order_mark(std::string_view csv);
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace host
