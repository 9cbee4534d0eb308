// Reading users' files. The path "-" is standard input.
#pragma once

#include <string>
#include <string_view>

#include "base/types.hpp"

namespace host {

/// What to call an input in a message.
std::string input_name(const fs::path& path);

/// Throws Failure for a file past the size limit, and Error for one that cannot be read.
std::string read_file(const fs::path& path);

/// Up to `bytes` from the start of a regular file; empty if it cannot be read.
std::string read_start(const fs::path& path, std::size_t bytes);

/// Drops a leading byte-order mark and turns CRLF into LF.
std::string normalised(std::string text);

/// An input as a solution gets it.
inline std::string as_input(std::string text, bool raw) {
    return raw ? std::move(text) : normalised(std::move(text));
}

}  // namespace host
