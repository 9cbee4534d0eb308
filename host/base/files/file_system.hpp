// What can be found out about files without reading them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "base/types.hpp"

namespace host {

/// A regular file or a link to one. False if that cannot be found out.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);  ///< likewise

/// It starts with a dot, or is the folder that macOS adds to a zip file.
bool is_hidden_name(std::string_view name);

/// In order, and without hidden ones. If the listing fails, these are the entries that came before
/// that.
std::vector<fs::path> visible_entries(const fs::path& folder);
std::vector<fs::path> visible_entries(const fs::path& folder, std::error_code& failure);

/// The same, with 2 before 10.
std::vector<fs::path> entries_in_natural_order(const fs::path& folder);

bool is_executable(const fs::path& path);

/// The absolute path of the executable that a shell would run; nothing if there is none.
std::optional<fs::path> find_on_path(const std::string& name);

/// What changes when a file is rewritten or replaced. All zero for a file that is not there.
struct FileStamp {
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t modified_ns = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const std::string& path);
FileStamp stamp_of_open_file(int descriptor);

struct StampedFile {
    std::string path;
    FileStamp stamp = stamp_of(path);

    [[nodiscard]] bool has_changed() const { return stamp_of(path) != stamp; }
};

}  // namespace host
