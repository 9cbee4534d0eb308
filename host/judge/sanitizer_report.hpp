#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace host {

/// One line on what ASan or UBSan reported: the fault, and the first place in a source under
/// `folder`, with the text of that line. Nothing if there is no report.
std::optional<std::string> summarise_sanitizer_report(std::string_view errors,
                                                      const std::string& folder);

}  // namespace host
