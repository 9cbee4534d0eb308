// A package that appears whole or not at all, and replaces nothing but an untouched earlier export.
#pragma once

#include "base/files/scratch_folder.hpp"
#include "problems/packages.hpp"

namespace host {

/// With '_' for each byte that a file's name may not have in a package.
std::string as_package_name(std::string name);

class Draft {
public:
    enum class Form : std::uint8_t { folder, zip };

    /// Throws if something else has the name, or its parent cannot be written.
    Draft(const fs::path& destination, Form form, PackageReader& reader);

    /// Where the files are until they are published.
    [[nodiscard]] const fs::path& folder() const { return folder_; }

    /// Adds a file, and a last line end if it is text that lacks one. Throws if the name is taken.
    void add(const fs::path& name, std::string text) const;

    /// A symbolic link to a file that was added. In a zip it becomes a copy.
    void add_link(const fs::path& name, const fs::path& target) const;

    /// A file or a folder of the user's, without hidden files and what tools leave behind.
    void add_copy(const fs::path& name, const fs::path& original) const;

    void publish() const;

private:
    void require_replaceable() const;

    fs::path destination_;
    Form form_;
    PackageReader& reader_;
    ScratchFolder scratch_;
    fs::path folder_ = scratch_.path() / "draft" / destination_.stem();
};

}  // namespace host
