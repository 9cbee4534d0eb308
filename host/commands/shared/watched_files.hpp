// The files that runs under --watch have used, and which of them has changed since.
#pragma once

#include <ctime>
#include <optional>
#include <set>

#include "base/files/used_files.hpp"
#include "base/system/file_events.hpp"

namespace host {

/// It watches folders, not files, since an editor may save by putting a new file in the old one's
/// place.
class WatchedFiles {
public:
    /// A run writes the `outputs` itself, and must not start the next by that.
    explicit WatchedFiles(const Words& outputs);

    void note_start_of_run();
    void add(Use use, const fs::path& path);

    /// Readable when something may have changed.
    [[nodiscard]] int descriptor() const { return events_.descriptor(); }

    /// One file that has changed since the last call, if any has.
    std::optional<fs::path> take_change();

private:
    void add_path(const fs::path& path);
    void watch_tree(const fs::path& folder);
    void note_if_changed_already(const fs::path& file);
    [[nodiscard]] bool matters(const fs::path& path) const;

    FileEvents events_;
    std::set<fs::path> outputs_;
    std::set<std::string> reported_;  ///< by this run
    std::set<fs::path> paths_;
    std::set<fs::path> missing_folders_;  ///< that lead to one of those
    std::set<fs::path> folders_of_cases_;
    timespec run_started_{};
    std::optional<fs::path> changed_;
};

}  // namespace host
