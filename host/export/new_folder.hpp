#pragma once

#include "base/files/scratch_folder.hpp"

namespace host {

/// A folder that appears whole or not at all, and never in the place of anything else.
class NewFolder {
public:
    /// Throws if the name is taken, or its parent cannot be written.
    explicit NewFolder(const fs::path& path);

    /// Adds a file, and a last line end if it is text that lacks one. Throws if the name is taken.
    void add(const fs::path& name, std::string text) const;

    /// A symbolic link to a file that was added.
    void add_link(const fs::path& name, const fs::path& target) const;

    /// Until this is called, the files are in a hidden folder beside it.
    void publish() const;

private:
    fs::path path_;
    ScratchFolder scratch_;
    fs::path draft_ = scratch_.path() / "draft";
};

}  // namespace host
