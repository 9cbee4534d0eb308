// Reading a tasks.toml. Which keys there are, and what they take, is for the options to say.
#pragma once

#include <optional>

#include "base/types.hpp"

namespace host::cli {

struct FileSetting {
    std::string key;
    Words values;               ///< as they would be typed
    std::optional<bool> is_on;  ///< for `true` or `false`, in place of those
    std::string place;          ///< FILE:LINE
};

/// In the order of their lines. Throws, with the line, for a file that is not TOML, and for one
/// that another user owns.
std::vector<FileSetting> read_settings_file(const fs::path& file);

/// A value from a file in `folder`, as it would be typed in the current one. `kind` is what help
/// calls it, such as FILE or CMD.
std::string seen_from_here(const std::string& value, std::string_view kind, const fs::path& folder);

}  // namespace host::cli
