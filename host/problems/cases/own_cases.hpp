// Where the cases are that belong to a folder or a source, so that nobody has to name them.
#pragma once

#include <optional>

#include "base/types.hpp"

namespace host {

struct OwnCases {
    Words paths{};      ///< as for --cases; none if there are no cases
    fs::path folder{};  ///< the one that holds them all
    /// If they share that folder with other sources' cases: how their names start.
    std::string prefix{};

    [[nodiscard]] bool empty() const { return paths.empty(); }
};

/// Those directly in it, or else those in its samples/ and tests/.
OwnCases cases_of_folder(const fs::path& folder);

/// The folder NAME/ beside NAME.cpp, if there are cases in it.
OwnCases cases_in_namesake(const fs::path& source);

/// The first that there are of: its namesake's; those beside it that are named after it; those in
/// test/, tests/ or samples/; and all beside it, if it is the only source there.
OwnCases cases_of_solution(const fs::path& source);

/// The longest of the `names` that a part of the path has, alone or before `_`, `-` or `.`. So both
/// day1/big.in and day1.in are named after day1, and day12.in is not.
std::optional<std::string> named_after(const fs::path& path, const Words& names);

/// Those in the folder itself that could be solutions. Shell scripts seldom are, and are left out.
Paths contest_sources_in(const fs::path& folder);

}  // namespace host
