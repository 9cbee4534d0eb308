// The scratch folder in which a job works, and what the job left in it.
#pragma once

#include "base/files/scratch_folder.hpp"
#include "process/executor.hpp"

namespace host {

/// It is emptied between jobs and never replaced, since a Landlock rule belongs to its inode.
class JobFolder {
public:
    explicit JobFolder(const fs::path& parent) : folder_("", parent) {}

    [[nodiscard]] const fs::path& path() const { return folder_.path(); }

    /// Where a file of the job's working folder is.
    [[nodiscard]] fs::path place_of(const std::string& name) const {
        return working_folder_ / name;
    }

    /// Leaves in it only the files, and the links that the job's command needs.
    void prepare(const Job& job, const std::vector<NamedText>& files);

    /// Whether it holds anything but those links.
    [[nodiscard]] bool is_used() const;

    /// Nothing unless the job left a regular file of that name that can be read.
    [[nodiscard]] std::optional<std::string> read(const std::string& name) const;

    /// As for Job::collected_files.
    [[nodiscard]] std::map<std::string, std::string> read_all(const Words& names) const;

    [[nodiscard]] std::uint64_t largest_file() const;
    [[nodiscard]] bool is_full() const;

    /// What the working folder holds, apart from links.
    [[nodiscard]] Words file_names() const;

private:
    void add_links(const Job& job) const;

    ScratchFolder folder_;
    fs::path working_folder_;
    std::shared_ptr<const std::vector<Link>> links_;
    bool is_reusable_ = false;
};

}  // namespace host
