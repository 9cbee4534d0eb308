// Reads what a compiler said when it failed.
#pragma once

#include <optional>
#include <string_view>

#include "model/source.hpp"
#include "toolchain/languages.hpp"

namespace host {

/// Its reason is the first error. Files in `folder` are named from there.
BuildFailure failure_of(std::string complaint, const fs::path& folder);

/// Whether the two complaints state the same error at the same place.
bool share_an_error(std::string_view complaint, std::string_view other);

/// The line that blames the machine, such as for a full disk. A quote from a source does not count.
std::optional<std::string> find_sign_of_machine(std::string_view said, const Paths& sources);

/// Whether it names a line of the source, as in "sol.cpp:12".
bool points_into(std::string_view said, const fs::path& source);

}  // namespace host
