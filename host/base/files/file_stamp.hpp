#pragma once

#include <cstdint>
#include <string>
#include <tuple>

namespace host {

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
    auto fields() { return std::tie(path, stamp); }
};

}  // namespace host
