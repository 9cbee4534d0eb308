// Reading users' files. The path "-" is standard input.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/types.hpp"

namespace host {

/// What to call an input in a message.
std::string input_name(const fs::path& path);

/// Throws Failure for a file past the size limit, and Error for one that cannot be read.
std::string read_file(const fs::path& path);

/// Returns the size. `resize` gives room for so many bytes and keeps the earlier ones; there is
/// always room for one more than was read.
std::size_t read_to_end(int descriptor, const std::string& name,
                        const std::function<char*(std::size_t)>& resize);

/// Up to `bytes` from the start of a regular file; empty if it cannot be read.
std::string read_start(const fs::path& path, std::size_t bytes);

/// Drops a leading byte-order mark and turns CRLF into LF.
std::string normalised(std::string text);

/// The same in place, for a text that a NUL follows. Returns its new size.
std::size_t normalise(char* text, std::size_t size);

/// An input as a solution gets it.
inline std::string as_input(std::string text, bool raw) {
    return raw ? std::move(text) : normalised(std::move(text));
}

}  // namespace host
