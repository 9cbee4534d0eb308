#pragma once

#include "base/types.hpp"

namespace host {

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
