#pragma once

#include "base/types.hpp"

namespace host {

/// A private temporary folder, removed with all that it holds.
class ScratchFolder {
public:
    /// Its name is `prefix` and six random letters. By default it is in $TMPDIR.
    explicit ScratchFolder(const std::string& prefix = "tasks-", fs::path parent = {});
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

/// Removes a tree, even where a program took away the permission to. Follows no link.
void remove_tree(const fs::path& path);

/// The same, but keeps the folder itself.
void empty_folder(const fs::path& folder);

}  // namespace host
