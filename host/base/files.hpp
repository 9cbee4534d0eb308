// Reading and writing users' files. The path "-" is standard input or output.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"

namespace host {

namespace fs = std::filesystem;

/// What to call an input in a message.
std::string input_name(const fs::path& path);

/// Throws Failure for a file past the size limit, and Error for one that cannot be read.
std::string read_file(const fs::path& path);

/// Drops a leading byte-order mark and turns CRLF into LF.
std::string normalised(std::string text);

/// Replaces a regular file whole or not at all. Anything else is written as `>` would.
void write_file(const fs::path& path, std::string_view bytes);

/// Throws now if `write_file` would clearly fail later, so that no long run is wasted.
void require_writable(const fs::path& path);

/// Writes a new file. Returns false, and touches nothing, if the name is taken.
bool create_file(const fs::path& path, std::string_view bytes);

/// Whether writing to `output` would destroy the regular file `kept`.
bool would_replace(const fs::path& output, const fs::path& kept);

/// A private temporary folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const fs::path& path() const { return path_; }

    /// Leaves the folder as it was when new, whatever has been done to it.
    void reset() const;

private:
    fs::path path_;
};

/// Removes a tree, even where a program took away the permission to. Follows no link.
void remove_tree(const fs::path& path);

}  // namespace host
