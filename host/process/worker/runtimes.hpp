// What the runtimes of some languages have to be told, and what they say back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/limits.hpp"

namespace host {

/// Sets the environment of a process that is about to run a command. A collector sizes its heap by
/// the machine's memory, and would let garbage alone exceed the limit.
void configure_runtimes(const Limits& limits, const std::string& scratch);

/// Whether standard error says that a heap which was sized so has filled.
bool reports_full_heap(std::string_view errors);

/// Where the line starts with which ASan begins a report. Unlike UBSan's, it is long.
std::optional<std::size_t> find_sanitizer_report(std::string_view errors);

/// Given standard error up to such a report: the program's last two lines, in which a failed
/// assertion or an exception explains itself.
std::string lines_before_report(std::string_view errors);

/// Standard error without a runtime's echo of those settings.
std::string without_echoed_settings(std::string errors);

}  // namespace host
